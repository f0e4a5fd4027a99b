foreach name : ['store', 'learners', 'library', 'write-queue']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: store_support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
  )
endforeach
