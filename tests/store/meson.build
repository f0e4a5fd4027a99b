test(
  'store',
  executable('test-store', 'test-store.c', dependencies: [store_dep, support_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
)
