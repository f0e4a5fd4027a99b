test(
  'ui-playback',
  executable('test-playback', 'test-playback.c', dependencies: [support_dep, ui_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
)

test(
  'ui-board',
  with_display,
  args: executable('test-board', 'test-board.c', dependencies: [support_dep, ui_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'widgets',
)

subdir('monkey')
