test(
  'project',
  run_pytest,
  args: ['', 'xgettext msgcmp msgfmt', meson.current_source_dir()],
  env: test_env,
  protocol: 'tap',
  suite: 'project',
  timeout: 120,
)
