write_sheets = executable('write-sheets', 'write-sheets.c', dependencies: ui_dep)

print_test_env = test_env
print_test_env.set('IGISORO_DATADIR', meson.project_build_root() / 'data')
print_test_env.set('IGISORO_LOCALEDIR', meson.project_build_root() / 'po')
print_test_env.set('IGI_WRITE_SHEETS', write_sheets.full_path())

test(
  'sheets',
  run_pytest,
  args: ['', 'pdftotext pdftoppm pdfimages zbarimg', meson.current_source_dir()],
  depends: [catalogues, private_locale, write_sheets],
  env: print_test_env,
  protocol: 'tap',
  suite: 'print',
  timeout: 180,
)
