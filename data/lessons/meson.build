# Blanks are kept, so that an error in a lesson names its true line.
lessons_resources = gnome.compile_resources(
  'igi-lessons-resources',
  'lessons.gresource.xml',
  c_name: 'igi_lessons',
)
