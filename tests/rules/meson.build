foreach name : ['moves', 'notation', 'properties', 'turn', 'variant']
  test(
    'rules-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
  )
endforeach
