gio_unix_dep = dependency('gio-unix-2.0', version: '>= 2.80', include_type: 'system')

ugi_lib = static_library(
  'igi-ugi',
  'igi-ugi-engine.c',
  'igi-ugi-job.c',
  'igi-ugi-text.c',
  'igi-ugi.c',
  dependencies: [game_dep, search_dep],
)
ugi_dep = declare_dependency(link_with: ugi_lib, dependencies: game_dep)

verifier_lib = static_library('igi-verifier', 'igi-verifier.c', dependencies: game_dep)
verifier_dep = declare_dependency(link_with: verifier_lib, dependencies: game_dep)

engine_exe = executable(
  'igisoro-engine',
  'igi-proof-commands.c',
  'igisoro-engine.c',
  dependencies: [ugi_dep, verifier_dep, search_dep, gio_unix_dep],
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
