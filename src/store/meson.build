store_lib = static_library(
  'igi-store',
  'igi-files.c',
  'igi-game-folder.c',
  'igi-learner-folder.c',
  'igi-store.c',
  dependencies: learn_dep,
)
store_dep = declare_dependency(link_with: store_lib, dependencies: learn_dep)
