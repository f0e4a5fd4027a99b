test(
  'ui-playback',
  executable('test-playback', 'test-playback.c', dependencies: [support_dep, ui_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
)
