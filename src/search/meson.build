search_lib = static_library(
  'igi-search',
  'igi-level.c',
  'igi-network.c',
  'igi-node.c',
  'igi-proof-table.c',
  'igi-proofs.c',
  'igi-search.c',
  'igi-sowing-standard.c',
  'igi-sowing.c',
  'igi-transposition-table.c',
  'igi-tree.c',
  proofs_data,
  include_directories: '../../data/networks',
  dependencies: [rules_dep, threads_dep],
)
search_dep = declare_dependency(link_with: search_lib, dependencies: [rules_dep, threads_dep])
