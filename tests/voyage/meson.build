voyage_pilot_dep = declare_dependency(
  link_with: static_library(
    'voyage-pilot',
    'pilot.c',
    'rig.c',
    include_directories: test_include,
    dependencies: games_dep,
  ),
  dependencies: games_dep,
)

programs += [
  {'source': files('test-voyage.c')[0], 'dependencies': [store_dep, voyage_pilot_dep]},
  {'source': files('test-voyage-caves.c')[0], 'dependencies': [voyage_pilot_dep]},
  {'source': files('test-voyage-ports.c')[0], 'dependencies': [voyage_pilot_dep]},
  {
    'source': files('test-voyage-field.c')[0],
    'dependencies': [action_checks_dep, voyage_pilot_dep],
    'suites': ['display'],
  },
]

scripts += [{'source': files('test-voyage-window.py')[0]}]

benchmarks += [
  {
    'source': files('bench-voyage-frames.c')[0],
    'dependencies': [action_checks_dep, voyage_pilot_dep],
  },
  {'source': files('bench-voyage-pilot.c')[0], 'dependencies': [voyage_pilot_dep]},
]
