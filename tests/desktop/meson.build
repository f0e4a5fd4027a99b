desktop_test_env = test_env
desktop_test_env.set('IGISORO_BUILD_DIR', meson.project_build_root())
desktop_test_env.set('IGISORO_APP_ID', app_id)

test(
  'desktop',
  run_pytest,
  args: [
    '',
    'appstreamcli desktop-file-validate gio glib-compile-schemas update-mime-database',
    meson.current_source_dir(),
  ],
  depends: [
    desktop_files['desktop'],
    desktop_files['metainfo.xml'],
    desktop_files['mime.xml'],
    catalogues,
  ],
  env: desktop_test_env,
  protocol: 'tap',
  suite: 'project',
)
