foreach name, file : {'guest': 'page.test.js', 'guest-engines': 'engines.test.js'}
  test(
    name,
    find_program('run-tests'),
    depends: server_exe,
    env: {'IGISORO_BUILD_DIR': meson.project_build_root(), 'IGISORO_TESTS': file},
    protocol: 'tap',
    suite: 'guest',
    timeout: 600,
  )
endforeach
