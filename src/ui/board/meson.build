board_sources = files(
  'igi-board-canvas.c',
  'igi-board-geometry.c',
  'igi-board-hand.c',
  'igi-board-painter.c',
  'igi-board-path.c',
  'igi-board-pit.c',
  'igi-board-seeds.c',
  'igi-board-sprites.c',
  'igi-board-symbols.c',
  'igi-board-wood.c',
  'igi-board.c',
  'igi-sounds.c',
)
