test_include = include_directories('.')

test_environment = environment(
  {
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'GIO_USE_PROXY_RESOLVER': 'dummy',
    'GIO_USE_VFS': 'local',
    'GSETTINGS_BACKEND': 'memory',
    'GSETTINGS_SCHEMA_DIR': schema_directory,
    'GSK_RENDERER': 'cairo',
    'GTK_A11Y': 'none',
    'LC_ALL': 'C.UTF-8',
    'SDL_AUDIODRIVER': 'dummy',
  },
)

# Each folder adds to these lists.
#   programs:   {'source': File, 'dependencies': [...]}, and if need be 'extra_sources' and
#               'suites' ('threads' to run under ThreadSanitizer, 'display' to get an X server)
#   scripts:    {'source': File}, and if need be 'suites'; Python that prints TAP
#   benchmarks: like programs; built with the rest, and run by hand
programs = []
scripts = []
benchmarks = []

foreach folder : ['support', 'core', 'net', 'discovery', 'host', 'store', 'playfield', 'sound', 'action'] + games + ['app', 'windows', 'project']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach

xvfb_run = find_program('xvfb-run', required: false)
foreach entry : programs + benchmarks
  name = fs.stem(entry['source'])
  suites = entry.get('suites', [])
  program = executable(
    name,
    entry['source'],
    entry.get('extra_sources', []),
    include_directories: test_include,
    dependencies: entry['dependencies'],
  )
  if name.startswith('test-')
    test(
      name,
      'display' in suites ? xvfb_run : program,
      args: 'display' in suites ? ['-a', program] : [],
      env: test_environment,
      depends: compiled_schema,
      protocol: 'tap',
      suite: suites,
      timeout: 300,
    )
  endif
endforeach
