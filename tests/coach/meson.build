test(
  'coach',
  executable('test-coach', 'test-coach.c', dependencies: [coach_dep, support_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
)

oracle_lib = static_library('igi-test-oracle', 'igi-test-oracle.c', dependencies: support_dep)

foreach name : ['advice', 'analysis', 'moment', 'move-review', 'review', 'streak', 'warning']
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      link_with: oracle_lib,
      dependencies: [coach_dep, support_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 180,
  )
endforeach
