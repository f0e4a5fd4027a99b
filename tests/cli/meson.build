test(
  'engine',
  executable('test-engine', 'test-engine.c', dependencies: gio_dep),
  args: engine_exe,
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 120,
)
