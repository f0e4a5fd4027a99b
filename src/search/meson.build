search_lib = static_library(
  'igi-search',
  'igi-level.c',
  'igi-network.c',
  'igi-node.c',
  'igi-search.c',
  'igi-sowing-standard.c',
  'igi-sowing.c',
  'igi-transposition-table.c',
  'igi-tree.c',
  include_directories: '../../data/networks',
  dependencies: [rules_dep, threads_dep],
)
search_dep = declare_dependency(link_with: search_lib, dependencies: [rules_dep, threads_dep])
