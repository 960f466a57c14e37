datadir = get_option('datadir')
screenshot_url = get_option('screenshot_url')

substitutions = {
  'APPLICATION_ID': application_id,
  'BINDIR': get_option('prefix') / get_option('bindir'),
  # A metainfo file can name a picture only by a web address, and is invalid with any other.
  'SCREENSHOT_URL': screenshot_url,
  'IF_PUBLISHED': screenshot_url == '' ? '<!--' : '',
  'END_IF': screenshot_url == '' ? '-->' : '',
}

schema = configure_file(
  input: 'schema.gschema.xml.in',
  output: application_id + '.gschema.xml',
  configuration: substitutions,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# Lets the app and the tests run from the build folder.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)
schema_directory = meson.current_build_dir()

i18n.merge_file(
  input: configure_file(input: 'app.desktop.in', output: '@PLAINNAME@', configuration: substitutions),
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

i18n.merge_file(
  input: configure_file(input: 'app.metainfo.xml.in', output: '@PLAINNAME@', configuration: substitutions),
  output: application_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

configure_file(
  input: 'skirmish-server.service.in',
  output: '@BASENAME@',
  configuration: substitutions,
  install_dir: 'lib' / 'systemd' / 'system',
)

install_data(
  'icons/app.svg',
  'icons/symbolic.svg',
  rename: [
    'scalable' / 'apps' / application_id + '.svg',
    'symbolic' / 'apps' / application_id + '-symbolic.svg',
  ],
  install_dir: datadir / 'icons' / 'hicolor',
)
install_data('mime.xml', rename: application_id + '.xml', install_dir: datadir / 'mime' / 'packages')
install_man('man/skirmish.6', 'man/skirmish-server.6')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
