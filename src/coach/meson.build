coach_lib = static_library(
  'igi-coach',
  'igi-forcing.c',
  'igi-laps.c',
  'igi-meals.c',
  dependencies: [game_dep, search_dep],
)
coach_dep = declare_dependency(link_with: coach_lib, dependencies: game_dep)
