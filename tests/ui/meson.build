foreach name : ['move-entry', 'playback', 'timeline']
  test(
    f'ui-@name@',
    executable(f'test-@name@', f'test-@name@.c', dependencies: [support_dep, ui_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
  )
endforeach

test(
  'ui-board',
  with_display,
  args: executable('test-board', 'test-board.c', dependencies: [support_dep, ui_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'widgets',
)

subdir('monkey')
