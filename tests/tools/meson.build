test(
  'tools-tally',
  executable('test-tally', 'test-tally.c', dependencies: match_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
)

test(
  'tools-match',
  executable('test-match', 'test-match.c', dependencies: match_dep),
  args: [play_match_exe, engine_exe],
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 120,
)

test(
  'tools-kuvuna',
  executable('test-kuvuna', 'test-kuvuna.c', dependencies: payoffs_dep),
  args: [meson.project_source_root() / 'tools/kuvuna/tables'],
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
)

test(
  'tools-review',
  run_pytest,
  args: ['polib', '', '-o', 'pythonpath=tools/review', files('test_review.py')],
  env: test_env,
  protocol: 'tap',
  suite: 'project',
)
