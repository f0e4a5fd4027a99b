store_lib = static_library(
  'igi-store',
  'igi-exchange.c',
  'igi-files.c',
  'igi-learner-files.c',
  'igi-learner-store.c',
  'igi-library-filter.c',
  'igi-library.c',
  'igi-store.c',
  'igi-ticket-store.c',
  'igi-tournament-store.c',
  'igi-write-queue.c',
  dependencies: [learn_dep, club_dep],
)
store_dep = declare_dependency(link_with: store_lib, dependencies: [learn_dep, club_dep])
