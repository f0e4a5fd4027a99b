protocol_lib = static_library(
  'igi-protocol',
  'igi-code.c',
  'igi-discovery.c',
  'igi-host-proof.c',
  'igi-plain-json.c',
  'igi-secret.c',
  'igi-terms-json.c',
  dependencies: [game_dep, json_dep],
)
protocol_dep = declare_dependency(link_with: protocol_lib, dependencies: [game_dep, json_dep])
