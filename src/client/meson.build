client_sources = files(
  'igi-address.c',
  'igi-chore.c',
  'igi-event-reader.c',
  'igi-host-search.c',
  'igi-invitation.c',
  'igi-lobby.c',
  'igi-net-error.c',
  'igi-online-link.c',
  'igi-online-match.c',
  'igi-online-outbox.c',
  'igi-online-wait.c',
  'igi-timeouts.c',
  'igi-reply.c',
  'igi-request.c',
  'igi-state.c',
  'igi-ticket.c',
)

client_lib = static_library('igi-client', client_sources, dependencies: [protocol_dep, soup_dep])
client_dep = declare_dependency(link_with: client_lib, dependencies: [protocol_dep, soup_dep])
