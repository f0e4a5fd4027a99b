alias_target(
  'window-benchmark',
  executable('empty-window', 'window/empty-window.c', dependencies: adwaita_dep),
  shared_module('frame-probe', 'window/frame-probe.c', dependencies: gtk_dep),
)

executable('benchmark-games', 'games/benchmark-games.c', dependencies: store_dep)

executable('benchmark-memory', 'memory/benchmark-memory.c', dependencies: ui_dep)

executable('draw-figures', 'help/draw-figures.c', dependencies: ui_dep)

subdir('coach')
subdir('kuvuna')
subdir('load')
subdir('match')
subdir('proofs')
subdir('puzzles')
subdir('train')
