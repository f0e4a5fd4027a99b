# Each template gets the app's identity, then its translations.
desktop_files = {}
foreach kind, place : {
  'desktop': ['.desktop', 'applications'],
  'metainfo.xml': ['.metainfo.xml', 'metainfo'],
  'mime.xml': ['.xml', 'mime/packages'],
}
  template = 'app.@0@.in'.format(kind)
  desktop_files += {
    kind: i18n.merge_file(
      input: configure_file(input: template, output: template, configuration: identity),
      output: app_id + place[0],
      type: kind == 'desktop' ? 'desktop' : 'xml',
      po_dir: meson.project_source_root() / 'po',
      data_dirs: meson.project_source_root() / 'data',
      install: true,
      install_dir: datadir / place[1],
    ),
  }
endforeach
