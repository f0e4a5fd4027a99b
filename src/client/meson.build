client_sources = files(
  'igi-address.c',
  'igi-event-reader.c',
  'igi-event-stream.c',
  'igi-host-search.c',
  'igi-invitation.c',
  'igi-lobby.c',
  'igi-moved-host.c',
  'igi-net-error.c',
  'igi-online-match.c',
  'igi-outbox.c',
  'igi-player-search.c',
  'igi-reply.c',
  'igi-request.c',
  'igi-state.c',
  'igi-ticket.c',
  'igi-timeouts.c',
)

client_lib = static_library('igi-client', client_sources, dependencies: [protocol_dep, soup_dep])
client_dep = declare_dependency(link_with: client_lib, dependencies: [protocol_dep, soup_dep])
