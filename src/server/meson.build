server_sources = files(
  'igi-active-games.c',
  'igi-body.c',
  'igi-computer-seats.c',
  'igi-connection.c',
  'igi-database.c',
  'igi-game-feed.c',
  'igi-game-record.c',
  'igi-game-row.c',
  'igi-guest-files.c',
  'igi-host.c',
  'igi-hosted-game.c',
  'igi-http-error.c',
  'igi-json.c',
  'igi-listener.c',
  'igi-rate-limiter.c',
  'igi-reactor.c',
  'igi-room-player.c',
  'igi-room.c',
  'igi-rooms.c',
  'igi-routes.c',
  'igi-server.c',
  'igi-sql.c',
  'igi-thinker.c',
  'igi-timekeeper.c',
)

server_lib = static_library(
  'igi-server',
  server_sources,
  guest_resources,
  dependencies: [protocol_dep, soup_dep, sqlite_dep, math_dep],
)
server_dep = declare_dependency(link_with: server_lib, dependencies: [protocol_dep, soup_dep, sqlite_dep])
