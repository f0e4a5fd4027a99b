net_sources = files(
  'igi-address.c',
  'igi-chore.c',
  'igi-code.c',
  'igi-discovery.c',
  'igi-event-reader.c',
  'igi-host-search.c',
  'igi-invitation.c',
  'igi-lobby.c',
  'igi-net-error.c',
  'igi-online-link.c',
  'igi-online-match.c',
  'igi-online-outbox.c',
  'igi-online-wait.c',
  'igi-patience.c',
  'igi-plain-json.c',
  'igi-reply.c',
  'igi-request.c',
  'igi-state.c',
  'igi-ticket.c',
)

net_lib = static_library('igi-net', net_sources, dependencies: [game_dep, soup_dep, json_dep])
net_dep = declare_dependency(link_with: net_lib, dependencies: [game_dep, soup_dep, json_dep])
