help_sources = [
  files('igi-help-dialog.c', 'igi-help-node.c', 'igi-help-page.c', 'igi-help-passage.c'),
  help_resources,
]
