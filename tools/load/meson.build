executable(
  'load-server',
  'igi-computer-load.c',
  'igi-load-games.c',
  'igi-server-process.c',
  'igi-workers.c',
  'load-server.c',
  dependencies: client_dep,
)
