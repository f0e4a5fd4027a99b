app_test_env = test_env
app_test_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'data')
app_test_env.set('IGISORO_SERVER', server_exe.full_path())

app_tests = [
  'club',
  'coach',
  'hosting',
  'learners',
  'match-cursor',
  'new-game',
  'online',
  'phones',
  'session',
  'study',
  'watching',
]

# These start the app's host, which listens on every interface.
hosting_tests = ['hosting', 'online', 'phones', 'watching']
without_network = find_program('../server/without-network')

foreach name : app_tests
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    dependencies: [app_dep, store_support_dep, client_test_dep],
  )
  test(
    'app-' + name,
    name in hosting_tests ? without_network : program,
    args: name in hosting_tests ? [program] : [],
    depends: [compiled_schema, server_exe],
    env: app_test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 180,
  )
endforeach
