guest_resources = gnome.compile_resources(
  'igi-guest-resources',
  'guest.gresource.xml',
  c_name: 'igi_guest',
)
