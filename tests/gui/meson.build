# What driver.py has to know of the build, also when a plain script uses it.
configure_file(
  output: 'build.json',
  output_format: 'json',
  configuration: {'app_id': app_id, 'gtk_datadir': gtk_datadir},
)

test(
  'gui',
  run_pytest,
  args: [
    'pyatspi xdist',
    'Xvfb xdotool dbus-daemon import',
    ['--numprocesses=logical', '--maxprocesses=8'],
    meson.current_source_dir(),
  ],
  env: {'IGISORO_BUILD_DIR': meson.project_build_root()},
  protocol: 'tap',
  suite: 'gui',
  priority: 1,
  timeout: 900,
)
