foreach name : ['pairing', 'tournament']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: club_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 120,
  )
endforeach
