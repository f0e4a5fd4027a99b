# Built in every tree, so that the compiler and the linters see them.
handovers = shared_module(
  'igi-glib-handovers',
  'igi-glib-handovers.c',
  dependencies: [gio_dep, dependency('dl')],
  override_options: ['b_sanitize=none'],
)
test_sanitizer = executable('test-sanitizer', 'test-sanitizer.c', dependencies: gio_dep)

if 'thread' not in get_option('b_sanitize')
  subdir_done()
endif

test('sanitizer', test_sanitizer, depends: handovers, env: test_env, protocol: 'tap', suite: 'unit')

suppressions = meson.current_source_dir() / 'uninstrumented.supp'
add_test_setup(
  'threads',
  is_default: true,
  env: {
    'LD_PRELOAD': handovers.full_path(),
    'TSAN_OPTIONS': f'halt_on_error=1 suppressions="@suppressions@"',
  },
  # Before GCC 14, the sanitizer cannot start where the kernel spreads addresses widely.
  exe_wrapper: [find_program('setarch'), '--addr-no-randomize'],
)
