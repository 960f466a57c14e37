programs += [
  {
    'source': files('test-asteroids.c')[0],
    'extra_sources': files('classic-tests.c', 'sector-tests.c', 'view-tests.c'),
    'dependencies': [games_dep],
  },
  {
    'source': files('test-asteroids-field.c')[0],
    'dependencies': [action_checks_dep],
    'suites': ['display'],
  },
  {
    'source': files('test-dogfight.c')[0],
    'extra_sources': files('arena-tests.c'),
    'dependencies': [games_dep],
  },
  {'source': files('test-storm.c')[0], 'dependencies': [games_dep]},
  {
    'source': files('test-arena-fields.c')[0],
    'dependencies': [action_checks_dep],
    'suites': ['display'],
  },
]

scripts += [{'source': files('test-asteroids-window.py')[0]}]

benchmarks += [
  {'source': files('bench-asteroids-pilot.c')[0], 'dependencies': [games_dep, gio_dep]},
  {'source': files('bench-dogfight.c')[0], 'dependencies': [games_dep]},
]
