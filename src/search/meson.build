search_lib = static_library(
  'igi-search',
  'igi-effort.c',
  'igi-evaluation.c',
  'igi-level.c',
  'igi-memo.c',
  'igi-network.c',
  'igi-node.c',
  'igi-perft.c',
  'igi-search.c',
  'igi-sowing-standard.c',
  'igi-sowing.c',
  'igi-tree.c',
  'igi-weights.c',
  include_directories: '../../data/networks',
  dependencies: [rules_dep, threads_dep],
)
search_dep = declare_dependency(link_with: search_lib, dependencies: [rules_dep, threads_dep])
