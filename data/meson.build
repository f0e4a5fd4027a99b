subdir('guest')
subdir('icons')
subdir('lessons')
subdir('proofs')
subdir('puzzles')
subdir('sounds')

# The developer's ID is the app's without its last part.
identity = {
  'APP_ID': app_id,
  'APP_PATH': '/@0@/'.format(app_id.replace('.', '/')),
  'DEVELOPER_ID': (app_id + '$').replace('.@0@$'.format(app_id.split('.')[-1]), ''),
  'HOMEPAGE': homepage,
  'SCREENSHOTS': '@0@/raw/v@1@/data/screenshots'.format(homepage, meson.project_version()),
  'VERSION': meson.project_version(),
}

subdir('desktop')

schema = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: identity,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For running uninstalled.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

private_locale = custom_target(
  input: linguas_files,
  output: 'locale',
  command: [make_languages, 'locale', '@OUTPUT@', '@INPUT@'],
  install: true,
  install_dir: pkgdatadir,
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)

meson.add_devenv(
  {
    'GSETTINGS_SCHEMA_DIR': meson.current_build_dir(),
    'IGISORO_DATADIR': meson.current_build_dir(),
    'IGISORO_LOCALEDIR': meson.project_build_root() / 'po',
  },
)
