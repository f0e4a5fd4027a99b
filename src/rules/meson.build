rules_lib = static_library(
  'igi-rules',
  'igi-move.c',
  'igi-notation.c',
  'igi-pit.c',
  'igi-position.c',
  'igi-turn.c',
  'igi-variant.c',
  include_directories: src_inc,
)
rules_dep = declare_dependency(link_with: rules_lib, include_directories: src_inc)
