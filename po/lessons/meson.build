lesson_languages = import('fs').read('LINGUAS').split()
lesson_catalogues = i18n.gettext(
  meson.project_name() + '-lessons',
  data_dirs: '../../data',
  languages: lesson_languages,
)[0]
