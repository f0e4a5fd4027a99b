app_sources = files(
  'igi-arrivals.c',
  'igi-club.c',
  'igi-coach.c',
  'igi-departure.c',
  'igi-hosted-games.c',
  'igi-hosting.c',
  'igi-learners.c',
  'igi-match-cursor.c',
  'igi-move-hint.c',
  'igi-new-game.c',
  'igi-online.c',
  'igi-phones.c',
  'igi-review-cursor.c',
  'igi-seat-request.c',
  'igi-session.c',
  'igi-spectator.c',
  'igi-study-cursor.c',
  'igi-study-engine.c',
)

app_deps = [store_dep, client_dep, server_dep]
app_lib = static_library('igi-app', app_sources, dependencies: app_deps)
app_dep = declare_dependency(link_with: app_lib, dependencies: app_deps)
