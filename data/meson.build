schema = configure_file(
  input: 'schema.gschema.xml.in',
  output: application_id + '.gschema.xml',
  configuration: {'APPLICATION_ID': application_id},
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# Lets the app and the tests run from the build folder.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)
schema_directory = meson.current_build_dir()

gnome.post_install(glib_compile_schemas: true)
