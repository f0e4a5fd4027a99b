# Tests in the suite "unit" need no display; "widgets" and "gui" do.
test_env = environment(
  {
    'G_DEBUG': 'fatal-warnings',
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'GSETTINGS_BACKEND': 'memory',
    'GTK_A11Y': 'test',
    'LC_ALL': 'C.UTF-8',
  },
)

subdir('support')
subdir('rules')
subdir('search')
subdir('game')
subdir('store')
subdir('cli')
subdir('ui')
subdir('gui')
subdir('project')
