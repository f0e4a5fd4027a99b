club_lib = static_library(
  'igi-club',
  'igi-matching.c',
  'igi-pairing.c',
  'igi-standings.c',
  'igi-tournament-words.c',
  'igi-tournament.c',
  dependencies: game_dep,
)
club_dep = declare_dependency(link_with: club_lib, dependencies: game_dep)
