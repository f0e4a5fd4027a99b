executable(
  'load-server',
  'igi-crowd.c',
  'igi-subject.c',
  'igi-workers.c',
  'load-server.c',
  dependencies: client_dep,
)
