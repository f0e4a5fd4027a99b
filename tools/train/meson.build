train_network_exe = executable(
  'train-network',
  'igi-model.c',
  'igi-self-play.c',
  'train-network.c',
  dependencies: [gio_dep, math_dep, search_dep],
)

executable(
  'train-forecast',
  'igi-model.c',
  'train-forecast.c',
  dependencies: [gio_dep, math_dep, search_dep],
)
