guest_scripts = files(
  'address.js',
  'api.js',
  'board.js',
  'dom.js',
  'events.js',
  'frame.js',
  'game-menu.js',
  'game-screen.js',
  'heap.js',
  'home-screen.js',
  'join-screen.js',
  'language.js',
  'main.js',
  'position.js',
  'prompt.js',
  'rules.js',
  'session.js',
  'sowing.js',
  'storage.js',
  'table.js',
  'tickets.js',
  'waiting-screen.js',
  'wood.js',
  'words.js',
)

guest_catalogue = custom_target(
  input: ['../../po/rw.po', guest_scripts],
  output: 'rw.js',
  command: [find_program('../../build-aux/make-guest-catalogue.py'), '@OUTPUT@', '@INPUT@'],
)

guest_resources = gnome.compile_resources(
  'igi-guest-resources',
  'guest.gresource.xml',
  c_name: 'igi_guest',
  dependencies: guest_catalogue,
)
