source_include = include_directories('.')

configuration = configuration_data()
configuration.set_quoted('APPLICATION_ID', application_id)
configuration.set_quoted('PACKAGE_VERSION', meson.project_version())
configuration.set_quoted('LOCALE_DIRECTORY', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: configuration)

# Each folder may use only those that its own meson.build names.
foreach folder : [
  'core',
  'protocol',
  'net',
  'host',
  'store',
  'playfield',
  'games',
  'naval-battle',
  'web',
  'client',
  'server',
  'app',
]
  subdir(folder)
endforeach
