puzzles_resources = gnome.compile_resources(
  'igi-puzzles-resources',
  'puzzles.gresource.xml',
  c_name: 'igi_puzzles',
)
