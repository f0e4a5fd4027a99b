help_pages = [
  'background.page',
  'board.page',
  'class.page',
  'coach.page',
  'eating.page',
  'fuva.page',
  'glossary.page',
  'index.page',
  'kuvuna.page',
  'last-lap.page',
  'learning.page',
  'online.page',
  'paper.page',
  'pass.page',
  'phones.page',
  'playing.page',
  'relays.page',
  'reverse.page',
  'rulings.page',
  'screen-readers.page',
  'signs.page',
  'sowing.page',
  'study.page',
  'tournaments.page',
  'tsoro.page',
  'winning.page',
  'your-games.page',
]
help_figures = [
  'figures/start.png',
  'figures/sow.png',
  'figures/sow-after.png',
  'figures/relay.png',
  'figures/relay-after.png',
  'figures/eat.png',
  'figures/eat-after.png',
  'figures/miss-outer.png',
  'figures/miss-empty.png',
  'figures/miss-facing.png',
  'figures/win.png',
  'figures/win-after.png',
  'figures/signs.png',
  'figures/signs-after.png',
  'figures/signs-lesson.png',
  'figures/reverse.png',
  'figures/reverse-relay.png',
  'figures/pass.png',
  'figures/pass-after.png',
  'figures/last-lap.png',
  'figures/tsoro-start.png',
  'figures/tsoro-eat.png',
  'figures/fuva-start.png',
  'figures/fuva-eat.png',
  'figures/fuva-single.png',
]

# This reads help/LINGUAS, which is a link to po/LINGUAS.
gnome.yelp(app_id, sources: help_pages, media: help_figures)

# The same pages are compiled into the app, which shows them in its own language and without Yelp.
english_pages = []
resource_files = []
foreach page : help_pages
  english_pages += files('C' / page)
  resource_files += f'<file alias="en/@page@">C/@page@</file>'
endforeach
foreach figure : help_figures
  resource_files += f'<file alias="@figure@">C/@figure@</file>'
endforeach

# gnome.yelp() translates them too, but offers no target to depend on.
translated_pages = []
foreach language : linguas
  outputs = []
  foreach page : help_pages
    outputs += f'@language@-@page@'
    resource_files += f'<file alias="@language@/@page@">@language@-@page@</file>'
  endforeach
  translated_pages += custom_target(
    input: [language / language + '.po', english_pages],
    output: outputs,
    command: [make_languages, 'help', '@OUTDIR@', '@INPUT@'],
  )
endforeach

help_resources = gnome.compile_resources(
  'igi-help-resources',
  configure_file(
    input: 'help.gresource.xml.in',
    output: 'help.gresource.xml',
    configuration: {'FILES': '\n    '.join(resource_files)},
  ),
  source_dir: [meson.current_build_dir(), '.', '../src/ui/pages/help'],
  dependencies: translated_pages,
  c_name: 'igi_help',
)
