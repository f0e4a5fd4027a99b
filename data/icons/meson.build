icons_dir = datadir / 'icons' / 'hicolor'

install_data('app.svg', rename: app_id + '.svg', install_dir: icons_dir / 'scalable' / 'apps')
install_data(
  'app-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: icons_dir / 'symbolic' / 'apps',
)
