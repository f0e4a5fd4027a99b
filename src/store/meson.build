store_lib = static_library(
  'igi-store',
  'igi-exchange.c',
  'igi-files.c',
  'igi-game-folder.c',
  'igi-saved-game.c',
  'igi-learner-folder.c',
  'igi-library.c',
  'igi-store-games.c',
  'igi-store-learners.c',
  'igi-store-ticket.c',
  'igi-store.c',
  dependencies: learn_dep,
)
store_dep = declare_dependency(link_with: store_lib, dependencies: learn_dep)
