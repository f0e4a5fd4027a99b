match_lib = static_library(
  'igi-measuring',
  'igi-openings.c',
  'igi-player.c',
  'igi-process.c',
  'igi-referee.c',
  'igi-match-runner.c',
  'igi-skill-game.c',
  'igi-tally.c',
  dependencies: [game_dep, math_dep],
)
match_dep = declare_dependency(
  link_with: match_lib,
  dependencies: [game_dep, math_dep],
  include_directories: '.',
)

play_match_exe = executable('play-match', 'play-match.c', dependencies: match_dep)
executable('measure-skills', 'measure-skills.c', dependencies: match_dep)
executable('simulate-learners', 'simulate-learners.c', dependencies: [match_dep, learn_dep])
executable('make-book', 'make-book.c', dependencies: match_dep)
executable('benchmark-engines', 'benchmark-engines.c', dependencies: match_dep)
