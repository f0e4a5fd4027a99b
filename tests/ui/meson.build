foreach name : ['move-entry', 'playback', 'timeline']
  test(
    f'ui-@name@',
    executable(f'test-@name@', f'test-@name@.c', dependencies: [support_dep, ui_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
  )
endforeach

widgets_env = test_env
widgets_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'data')

widget_tests = [
  'board',
  'board-view',
  'floor',
  'icon-cache',
  'learners-dialog',
  'page-stack',
  'picture',
]

foreach name : widget_tests
  test(
    f'ui-@name@',
    with_display,
    args: executable(
      f'test-@name@',
      f'test-@name@.c',
      dependencies: [store_support_dep, ui_dep],
    ),
    depends: compiled_schema,
    env: widgets_env,
    protocol: 'tap',
    suite: 'widgets',
  )
endforeach

test(
  'ui-templates',
  run_pytest,
  args: ['', '', files('test_templates.py')],
  env: {'IGISORO_GTK_DATADIR': gtk_datadir},
  protocol: 'tap',
  suite: 'project',
)

subdir('monkey')
