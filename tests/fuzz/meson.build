fuzz_targets = {
  'position': game_dep,
  'move': game_dep,
  'game': game_dep,
  'engine': ugi_dep,
  'strategy': [verifier_dep, search_dep],
  'lessons': learn_dep,
  'progress': learn_dep,
  'names': game_dep,
  'tournament': club_dep,
  'network': [server_dep, client_dep],
}

# tools/fuzz makes such a build.
has_libfuzzer = '-fsanitize=fuzzer-no-link' in get_option('c_args')

fuzz_sources = []
fuzz_deps = []
foreach name, dep : fuzz_targets
  source = 'fuzz-@0@.c'.format(name)
  fuzz_sources += source
  fuzz_deps += dep
  if has_libfuzzer
    executable(
      'fuzz-' + name,
      source,
      'igi-fuzz.c',
      'libfuzzer.c',
      c_args: '-Dchosen_target=igi_fuzz_' + name,
      link_args: '-fsanitize=fuzzer',
      include_directories: tests_inc,
      dependencies: dep,
    )
  endif
endforeach

test(
  'fuzz-corpus',
  executable(
    'test-corpus',
    fuzz_sources,
    'igi-fuzz.c',
    'test-corpus.c',
    include_directories: tests_inc,
    dependencies: fuzz_deps,
  ),
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 120,
)
