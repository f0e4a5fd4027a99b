game_lib = static_library(
  'igi-game',
  'igi-arrangement.c',
  'igi-computer.c',
  'igi-draft.c',
  'igi-editor.c',
  'igi-error.c',
  'igi-game-reader.c',
  'igi-game-scanner.c',
  'igi-game-syntax.c',
  'igi-game-writer.c',
  'igi-game.c',
  'igi-local-match.c',
  'igi-match.c',
  'igi-rules-words.c',
  'igi-setup.c',
  dependencies: [rules_dep, search_dep, gio_dep],
)
game_dep = declare_dependency(link_with: game_lib, dependencies: [rules_dep, gio_dep])
