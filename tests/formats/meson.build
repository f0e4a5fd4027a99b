formats_env = server_test_env
formats_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'data')

foreach name : ['reading', 'writing', 'ticket', 'tournament']
  test(
    'formats-' + name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      'igi-test-samples.c',
      dependencies: [store_support_dep, client_dep],
    ),
    depends: compiled_schema,
    env: formats_env,
    protocol: 'tap',
    suite: 'unit',
  )
endforeach

test(
  'formats-database',
  run_pytest,
  args: [
    '',
    '',
    ['-o', 'pythonpath=' + meson.project_source_root() / 'tests/server'],
    meson.current_source_dir(),
  ],
  depends: server_exe,
  env: formats_env,
  protocol: 'tap',
  suite: 'unit',
)
