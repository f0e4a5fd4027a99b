net_test_dep = declare_dependency(
  link_with: static_library(
    'igi-test-net',
    'igi-mock-server.c',
    'igi-test-net.c',
    dependencies: [net_dep, support_dep],
  ),
  dependencies: [net_dep, support_dep],
)

net_test_env = test_env
net_test_env.set('IGISORO_SERVER', server_exe.full_path())
net_test_env.append('PATH', '/usr/sbin')

foreach name : ['texts', 'replies', 'bad-server', 'real-server', 'nearby']
  test(
    'net-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: net_test_dep),
    depends: server_exe,
    env: net_test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 180,
  )
endforeach

executable('play-over-tls', 'play-over-tls.c', dependencies: net_test_dep)
