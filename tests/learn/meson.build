foreach name : ['chapter-reader', 'puzzles', 'puzzle-runs', 'runner', 'runs', 'second-try']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [learn_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
  )
endforeach
