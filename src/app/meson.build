app_sources = files(
  'igi-hosting.c',
  'igi-learners.c',
  'igi-online-hosting.c',
  'igi-online-leaving.c',
  'igi-online-requests.c',
  'igi-online.c',
)

app_deps = [store_dep, client_dep, server_dep]
app_lib = static_library('igi-app', app_sources, dependencies: app_deps)
app_dep = declare_dependency(link_with: app_lib, dependencies: app_deps)
