net_sources = files(
  'igi-code.c',
  'igi-discovery.c',
)

net_lib = static_library('igi-net', net_sources, dependencies: [game_dep, soup_dep, json_dep])
net_dep = declare_dependency(link_with: net_lib, dependencies: [game_dep, soup_dep, json_dep])
