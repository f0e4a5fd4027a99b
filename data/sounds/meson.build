sound_files = custom_target(
  'sounds',
  output: [
    'capture.wav',
    'drop.wav',
    'game-over.wav',
    'lift.wav',
    'low-time.wav',
    'refusal.wav',
    'right.wav',
    'win.wav',
    'wrong.wav',
  ],
  command: [find_program(meson.project_source_root() / 'tools' / 'make-sounds.py'), '@OUTDIR@'],
)

sounds_resources = gnome.compile_resources(
  'igi-sounds-resources',
  'sounds.gresource.xml',
  c_name: 'igi_sounds',
  dependencies: sound_files,
)
