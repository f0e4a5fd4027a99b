test(
  'engine',
  executable('test-engine', 'test-engine.c', dependencies: gio_dep),
  args: engine_exe,
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 120,
)

test(
  'replay',
  executable('test-replay', 'test-replay.c', dependencies: game_dep),
  args: engine_exe,
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
)
