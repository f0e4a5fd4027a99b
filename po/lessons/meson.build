lesson_catalogues = i18n.gettext(
  meson.project_name() + '-lessons',
  data_dirs: '../../data',
  languages: linguas,
)[0]
