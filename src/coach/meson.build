coach_lib = static_library(
  'igi-coach',
  'igi-advice.c',
  'igi-analysis.c',
  'igi-captures.c',
  'igi-coach-search.c',
  'igi-laps.c',
  'igi-lookahead.c',
  'igi-moment.c',
  'igi-move-review.c',
  'igi-move-words.c',
  'igi-review.c',
  'igi-streak.c',
  'igi-verdicts.c',
  'igi-warning.c',
  'igi-worker.c',
  dependencies: [game_dep, math_dep, search_dep],
)
coach_dep = declare_dependency(link_with: coach_lib, dependencies: game_dep)
