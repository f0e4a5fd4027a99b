project(
  'igisoro',
  'c',
  version: '2.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.3.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

# The publisher changes the app's identity here and nowhere else.
app_id = 'io.github.igisoro.Igisoro'
homepage = 'https://github.com/igisoro/Igisoro'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

prefix = get_option('prefix')
datadir = prefix / get_option('datadir')
pkgdatadir = datadir / meson.project_name()

gio_dep = dependency('gio-2.0', version: '>= 2.80', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.14', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.5', include_type: 'system')
soup_dep = dependency('libsoup-3.0', version: '>= 3.4', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.8', include_type: 'system')
sqlite_dep = dependency('sqlite3', version: '>= 3.40', include_type: 'system')
# Not by pkg-config: conda-forge's, used on older systems, does not see the system's libraries.
qrencode_dep = cc.find_library('qrencode', has_headers: 'qrencode.h')
math_dep = cc.find_library('m', required: false)
threads_dep = dependency('threads')

add_project_arguments(
  # The floor is also the ceiling: a newer call fails the build here, not on a user's machine.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_80',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_80',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_14',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_14',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_5',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_5',
  '-DSOUP_VERSION_MIN_REQUIRED=SOUP_VERSION_3_4',
  '-DSOUP_VERSION_MAX_ALLOWED=SOUP_VERSION_3_4',
  '-DJSON_VERSION_MIN_REQUIRED=JSON_VERSION_1_8',
  '-DJSON_VERSION_MAX_ALLOWED=JSON_VERSION_1_8',
  '-DG_LOG_DOMAIN="Igisoro"',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Werror=deprecated-declarations',
    '-Werror=implicit-function-declaration',
  ),
  language: 'c',
)

# The languages besides English.
linguas = []
linguas_files = []
foreach line : import('fs').read('po/LINGUAS').splitlines()
  foreach language : line.split('#')[0].split()
    linguas += language
    linguas_files += files('po' / language + '.po')
  endforeach
endforeach
make_languages = find_program('build-aux/make-languages.py')

subdir('data')
subdir('po')
subdir('help')
subdir('src')
subdir('tools')
subdir('tests')
