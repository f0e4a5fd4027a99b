test(
  'project',
  run_pytest,
  args: ['', 'xgettext msgcmp msgfmt', meson.current_source_dir()],
  env: test_env,
  protocol: 'tap',
  suite: 'project',
  timeout: 120,
)

test(
  'course-content',
  executable('test-course-content', '../learn/test-course-content.c', dependencies: learn_dep),
  depends: [catalogues, private_locale],
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 120,
)
