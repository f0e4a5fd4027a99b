guest_scripts = [
  'address.js',
  'api.js',
  'arranging.js',
  'board.js',
  'choices.js',
  'clocks.js',
  'dom.js',
  'events.js',
  'frame.js',
  'game-menu.js',
  'game-screen.js',
  'heap.js',
  'home-screen.js',
  'join-screen.js',
  'kuvuna.js',
  'language.js',
  'main.js',
  'pace.js',
  'player-card.js',
  'position.js',
  'prompt.js',
  'repeat-guard.js',
  'reveal.js',
  'rules.js',
  'session.js',
  'shared-phone.js',
  'sowing.js',
  'stage.js',
  'start.js',
  'storage.js',
  'table.js',
  'terms.js',
  'tickets.js',
  'tournament-screens.js',
  'tournament.js',
  'waiting-screen.js',
  'watcher.js',
  'wood.js',
  'words.js',
]

guest_styles = ['board.css', 'page.css', 'tournament.css']

guest_stripped = custom_target(
  input: guest_scripts + guest_styles,
  output: guest_scripts + guest_styles,
  command: [find_program('../../build-aux/strip-guest.py'), '@OUTDIR@', '@INPUT@'],
)

guest_language_files = ['languages.js']
foreach language : linguas
  guest_language_files += language + '.json'
endforeach

guest_languages = custom_target(
  input: [linguas_files, guest_scripts],
  output: guest_language_files,
  command: [make_languages, 'guest', '@OUTDIR@', '@INPUT@'],
)

guest_page = custom_target(
  input: [linguas_files, 'index.html', 'fixed-texts.h'],
  output: 'page.html',
  command: [make_languages, 'page', '@OUTPUT@', '@INPUT@'],
)

guest_resources = gnome.compile_resources(
  'igi-guest-resources',
  configure_file(
    input: 'guest.gresource.xml.in',
    output: 'guest.gresource.xml',
    configuration: {
      'FILES': '<file>@0@</file>'.format(
        '</file><file>'.join(guest_scripts + guest_styles + guest_language_files),
      ),
    },
  ),
  source_dir: [meson.current_build_dir(), '.'],
  c_name: 'igi_guest',
  dependencies: [guest_languages, guest_page, guest_stripped],
)
