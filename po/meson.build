catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]

language_table = custom_target(
  input: linguas_files,
  output: 'igi-language-table.c',
  command: [make_languages, 'table', '@OUTPUT@', '@INPUT@'],
)

subdir('lessons')

# The uninstalled app looks for every catalogue in one folder, and Meson builds each in its own.
foreach i : range(linguas.length())
  language = linguas[i]
  catalogues += custom_target(
    input: lesson_catalogues[i],
    output: 'lessons-@0@.stamp'.format(language),
    command: [
      find_program('install'),
      '-Dm644',
      '@INPUT@',
      '@OUTDIR@' / language / 'LC_MESSAGES' / '@PLAINNAME@',
    ],
    capture: true,
    build_by_default: true,
  )
endforeach
