gio_unix_dep = dependency('gio-unix-2.0', version: '>= 2.80', include_type: 'system')

engine_exe = executable(
  'igisoro-engine',
  'igi-ugi-go.c',
  'igi-ugi-state.c',
  'igi-ugi-text.c',
  'igi-ugi.c',
  'igisoro-engine.c',
  dependencies: [game_dep, search_dep, gio_unix_dep],
  install: true,
)
alias_target('engine', engine_exe)

server_exe = executable(
  'igisoro-server',
  'igisoro-server.c',
  dependencies: [server_dep, gio_unix_dep],
  install: true,
)
alias_target('server', server_exe)
