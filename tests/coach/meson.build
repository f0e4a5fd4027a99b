test(
  'coach',
  executable('test-coach', 'test-coach.c', dependencies: [coach_dep, support_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
)
