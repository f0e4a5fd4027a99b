foreach name : ['body', 'database', 'rate-limiter', 'rooms', 'steps']
  test(
    'server-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [server_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 120,
  )
endforeach

test(
  'host',
  find_program('without-network'),
  args: executable('test-host', 'test-host.c', dependencies: server_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 120,
)

server_test_env = test_env
server_test_env.set('IGISORO_BUILD_DIR', meson.project_build_root())

test(
  'server',
  run_pytest,
  args: ['', '', meson.current_source_dir()],
  depends: server_exe,
  env: server_test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 300,
)
