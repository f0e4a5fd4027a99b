tests_inc = include_directories('..')
support_dep = declare_dependency(
  link_with: static_library(
    'igi-test-support',
    'igi-test-positions.c',
    dependencies: [rules_dep, gio_dep],
    include_directories: tests_inc,
  ),
  dependencies: [rules_dep, gio_dep],
  include_directories: tests_inc,
)

store_support_dep = declare_dependency(
  link_with: static_library(
    'igi-test-store',
    'igi-test-store.c',
    dependencies: [store_dep, support_dep],
  ),
  dependencies: [store_dep, support_dep],
)
