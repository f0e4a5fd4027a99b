proofs_data = custom_target(
  input: 'proofs.bin',
  output: 'igi-proofs-data.c',
  command: [find_program('../../build-aux/embed.py'), 'igi_proofs_data', '@INPUT@', '@OUTPUT@'],
)
