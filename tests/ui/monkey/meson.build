random_input = executable(
  'random-input',
  'igi-monkey-controls.c',
  'igi-monkey-desktop.c',
  'igi-monkey-digest.c',
  'igi-monkey-machine.c',
  'igi-monkey-opponent.c',
  'igi-monkey-places.c',
  'igi-monkey-texts.c',
  'random-input.c',
  dependencies: [support_dep, ui_dep, dependency('dl')],
  export_dynamic: true,
  link_args: '-Wl,--wrap=clock_gettime',
)

monkey_env = test_env
monkey_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'data')
monkey_env.set('IGISORO_DATADIR', meson.project_build_root() / 'data')
monkey_env.set('IGISORO_LOCALEDIR', meson.project_build_root() / 'po')
monkey_env.set('XDG_CACHE_HOME', meson.current_build_dir() / 'cache')

# The sanitizers would load the system's libstdc++, which may be too old for a newer GTK's libraries.
library_path = 'LD_LIBRARY_PATH=' + gtk_dep.get_variable(pkgconfig: 'libdir')

monkey_tests = {'random-input': [], 'random-input-repeats': ['--seed', '2', '--twice']}

foreach name, options : monkey_tests
  test(
    name,
    with_display,
    args: [files('run'), 'env', library_path, random_input.full_path(), options],
    depends: [catalogues, compiled_schema, private_locale, random_input],
    env: monkey_env,
    protocol: 'tap',
    suite: 'monkey',
    timeout: 180,
  )
endforeach
