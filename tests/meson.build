# Tests in the suite "unit" need no display; "widgets" and "gui" do.
test_env = environment(
  {
    'G_DEBUG': 'fatal-warnings',
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    # The real monitor may announce a change as it starts, and the client then reconnects.
    'GIO_USE_NETWORK_MONITOR': 'base',
    'GSETTINGS_BACKEND': 'memory',
    'GTK_A11Y': 'test',
    'LC_ALL': 'C.UTF-8',
  },
)

# GTK's own icons and schemas, wherever it is installed.
gtk_datadir = gtk_dep.get_variable(pkgconfig: 'prefix') / 'share'
test_env.prepend('XDG_DATA_DIRS', gtk_datadir, '/usr/local/share', '/usr/share')

# A test in the suite "widgets" is: test(NAME, with_display, args: EXECUTABLE, ...)
with_display = find_program('../build-aux/with-display')
run_pytest = find_program('../build-aux/run-pytest')

subdir('support')
subdir('rules')
subdir('search')
subdir('game')
subdir('coach')
subdir('learn')
subdir('club')
subdir('store')
subdir('server')
subdir('client')
subdir('app')
subdir('formats')
subdir('cli')
subdir('fuzz')
subdir('threads')
subdir('ui')
subdir('print')
subdir('gui')
subdir('guest')
subdir('project')
subdir('help')
subdir('desktop')
subdir('tools')
