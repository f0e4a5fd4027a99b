test(
  'engine',
  executable('test-engine', 'test-engine.c', dependencies: gio_dep),
  args: engine_exe,
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 120,
)

test(
  'replay',
  executable('test-replay', 'test-replay.c', dependencies: game_dep),
  args: engine_exe,
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
)

foreach name : ['verifier', 'prover']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [verifier_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 120,
  )
endforeach

# Not a unit test: under the sanitizers, verifying every shipped proof would take minutes.
test(
  'proof-commands',
  executable('test-proof-commands', 'test-proof-commands.c', dependencies: gio_dep),
  args: engine_exe,
  env: test_env,
  protocol: 'tap',
  suite: 'proofs',
  timeout: 600,
)
