foreach name : ['move-entry', 'playback', 'timeline']
  test(
    f'ui-@name@',
    executable(f'test-@name@', f'test-@name@.c', dependencies: [support_dep, ui_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
  )
endforeach

foreach name : ['board', 'floor', 'picture']
  test(
    f'ui-@name@',
    with_display,
    args: executable(f'test-@name@', f'test-@name@.c', dependencies: [support_dep, ui_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'widgets',
  )
endforeach

board_view_env = test_env
board_view_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'data')

test(
  'ui-board-view',
  with_display,
  args: executable('test-board-view', 'test-board-view.c', dependencies: [support_dep, ui_dep]),
  depends: compiled_schema,
  env: board_view_env,
  protocol: 'tap',
  suite: 'widgets',
)

test(
  'ui-templates',
  run_pytest,
  args: ['', '', files('test_templates.py')],
  env: {'IGISORO_GTK_DATADIR': gtk_datadir},
  protocol: 'tap',
  suite: 'project',
)

subdir('monkey')
