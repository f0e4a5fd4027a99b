test(
  'guest',
  find_program('run-tests'),
  depends: server_exe,
  env: {'IGISORO_BUILD_DIR': meson.project_build_root()},
  protocol: 'tap',
  suite: 'guest',
  timeout: 600,
)
