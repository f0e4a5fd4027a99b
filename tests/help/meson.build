help_test_env = test_env
help_test_env.set('IGI_HELP_FIGURES', meson.project_source_root() / 'help' / 'figures.ini')

test(
  'help-pages',
  executable('test-pages', 'test-pages.c', dependencies: [support_dep, ui_dep]),
  env: help_test_env,
  protocol: 'tap',
  suite: 'unit',
)

test(
  'help-dialog',
  with_display,
  args: executable('test-dialog', 'test-dialog.c', dependencies: ui_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'widgets',
)

test(
  'help-files',
  run_pytest,
  args: ['', 'itstool msgcmp xmllint', meson.current_source_dir()],
  env: test_env,
  protocol: 'tap',
  suite: 'project',
)

language_test_env = test_env
language_test_env.set('IGISORO_DATADIR', meson.project_build_root() / 'data')
language_test_env.set('IGISORO_LOCALEDIR', meson.project_build_root() / 'po')

test(
  'language',
  executable('test-language', 'test-language.c', dependencies: ui_dep),
  depends: [catalogues, private_locale],
  env: language_test_env,
  protocol: 'tap',
  suite: 'unit',
)
