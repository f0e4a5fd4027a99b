foreach name : ['sowing', 'network', 'search', 'levels', 'proofs', 'proved-play']
  test(
    'search-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [search_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 120,
  )
endforeach
