if not get_option('tests')
  subdir_done()
endif

test_include = include_directories('.')

test_environment = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GIO_USE_PROXY_RESOLVER': 'dummy',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': schema_directory,
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'none',
  'LC_ALL': 'C.UTF-8',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / 'support',
  'SDL_AUDIODRIVER': 'dummy',
  'SKIRMISH_BUILD': meson.project_build_root(),
}

# Each folder adds to these lists.
#   programs:   {'source': File, 'dependencies': [...]}, and if need be 'extra_sources' and
#               'suites' ('threads' to run under ThreadSanitizer, 'display' to get an X server)
#   scripts:    {'source': File}, and if need be 'suites', 'name', 'environment', 'depends' (the
#               targets that it runs, if it is in 'threads') and 'alone' (if it needs the whole
#               machine); Python that prints TAP
#   benchmarks: like programs; built with the rest, and run by hand
programs = []
scripts = []
benchmarks = []

folders = ['support', 'core', 'protocol', 'net', 'discovery', 'host', 'cup', 'store', 'client']
folders += ['sound', 'canvas', 'action', 'seats', 'solo']
# A new game can be built and tried before it has tests.
foreach game : games
  folders += fs.is_dir(game) ? [game] : []
endforeach
folders += ['app', 'naval-battle', 'web', 'replay', 'desktop', 'translations', 'project', 'release']
foreach folder : folders
  subdir(folder)
endforeach

# The harness loads into the app those of these that are built.
shared_module('preload-tree-reader', 'support/tree-reader.c', dependencies: gtk_dep)
shared_module(
  'preload-no-selection',
  'support/no-selection.c',
  build_by_default: get_option('b_sanitize').contains('address'),
)
shared_module(
  'preload-true-bounds',
  'support/true-bounds.c',
  dependencies: gtk_dep,
  build_by_default: gtk_dep.version().version_compare('>= 4.10'),
)

# The system's own Python is the one that has GObject's bindings.
python = find_program('/usr/bin/python3', 'python3')
with_display = files('support/with-display')[0]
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
      'display' in suites ? python : program,
      args: 'display' in suites ? [with_display, program] : [],
      env: test_environment,
      depends: compiled_schema,
      protocol: 'tap',
      suite: suites,
      timeout: 600,
    )
  endif
endforeach

# These play against a clock, the longest first. They start before all others, and each of their
# functions runs as a test of its own. The CI runs them in its plain build alone.
long_scripts = [
  'test-evening',
  'test-release-play',
  'test-outage',
  'test-phones',
  'test-tank-windows',
  'test-asteroids-window',
  'test-gamepads',
  'test-dropped-link',
  'test-voyage-window',
  'test-pages',
  'test-naval-battle',
  'test-air-window',
  'test-lan',
  'test-preferences',
]
priorities = {}
foreach name : long_scripts
  priorities += {name: 2 + long_scripts.length() - priorities.keys().length()}
endforeach

foreach entry : scripts
  stem = fs.stem(entry['source'])
  text = fs.read(entry['source'])
  suites = ['scripts'] + entry.get('suites', [])
  runs = [{'functions': [], 'suites': suites}]
  if stem in long_scripts
    runs = []
    foreach definition : text.split('\ndef ')
      function = definition.split('(')[0]
      if function.startswith('test_')
        runs += {'functions': [function], 'suites': suites + ['long', function.substring(5)]}
      endif
    endforeach
  endif

  foreach run : runs
    test(
      entry.get('name', stem),
      python,
      args: [entry['source'], run['functions']],
      env: test_environment + entry.get('environment', {}),
      depends: [compiled_schema] + entry.get('depends', []),
      is_parallel: not entry.get('alone', false),
      # Scripts wait more than they compute, so even the short ones start before the programs,
      # and of those, the ones that open windows are the slowest.
      priority: priorities.get(stem, text.contains('harness.desktop') ? 2 : 1),
      protocol: 'tap',
      suite: run['suites'],
      timeout: 600,
    )
  endforeach
endforeach

add_test_setup('default', exclude_suites: ['install', 'flatpak', 'release'], is_default: true)
add_test_setup('release')
add_test_setup('packaging', timeout_multiplier: 3)
