client_test_dep = declare_dependency(
  link_with: static_library(
    'igi-test-net',
    'igi-mock-server.c',
    'igi-test-net.c',
    dependencies: [client_dep, support_dep],
  ),
  dependencies: [client_dep, support_dep],
)

client_test_env = test_env
client_test_env.set('IGISORO_SERVER', server_exe.full_path())
client_test_env.append('PATH', '/usr/sbin')

foreach name : ['texts', 'replies', 'bad-server', 'real-server', 'terms', 'nearby']
  test(
    'client-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: client_test_dep),
    depends: server_exe,
    env: client_test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 180,
  )
endforeach

test(
  'client-moved-host',
  find_program('../server/without-network'),
  args: executable('test-moved-host', 'test-moved-host.c', dependencies: client_test_dep),
  depends: server_exe,
  env: client_test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 180,
)

# For tests/compatibility, which has a server of version 1.0.
executable('test-old-server', 'test-old-server.c', dependencies: client_test_dep)
executable('play-over-tls', 'play-over-tls.c', dependencies: client_test_dep)
