foreach name : ['clock', 'computer', 'draft', 'game-text', 'local-match', 'name-list', 'opening', 'rematch', 'setup', 'timed-match', 'study', 'typed-games']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [game_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
  )
endforeach
