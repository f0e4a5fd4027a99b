foreach name : [
  'challenge',
  'chapter-reader',
  'learner',
  'merge',
  'practice',
  'puzzles',
  'puzzle-series',
  'register',
  'results',
  'runner',
  'second-try',
  'series',
  'variation',
  'worksheet',
]
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [learn_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
  )
endforeach

# Meson's default would fill every search table that the computer allocates, which takes far
# longer than the checks.
content_env = test_env
content_env.set('MALLOC_PERTURB_', '0')

test(
  'course-content',
  executable(
    'test-course-content',
    'course-check-play.c',
    'course-check-texts.c',
    'test-course-content.c',
    dependencies: learn_dep,
  ),
  depends: [catalogues, private_locale],
  env: content_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 120,
)
