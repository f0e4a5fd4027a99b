store_lib = static_library(
  'igi-store',
  'igi-game-folder.c',
  'igi-store.c',
  dependencies: game_dep,
)
store_dep = declare_dependency(link_with: store_lib, dependencies: game_dep)
