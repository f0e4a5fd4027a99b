executable(
  'load-server',
  'igi-load-games.c',
  'igi-server-process.c',
  'igi-workers.c',
  'load-server.c',
  dependencies: client_dep,
)
