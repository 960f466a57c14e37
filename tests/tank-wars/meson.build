programs += [
  {
    'source': files('test-tank-wars.c')[0],
    'extra_sources': files('driving.c', 'opponent.c', 'parked.c', 'range.c', 'shooting.c'),
    'dependencies': [games_dep],
  },
  {
    'source': files('melee/test-tank-melee.c')[0],
    'extra_sources': files(
      'melee/computers.c',
      'melee/fighting.c',
      'melee/maps.c',
      'melee/modes.c',
      'melee/views.c',
      'melee/yard.c',
    ),
    'dependencies': [games_dep],
  },
  {
    'source': files('test-tank-field.c')[0],
    'dependencies': [game_uis_dep, action_checks_dep],
    'suites': ['display'],
  },
  {
    'source': files('test-melee-field.c')[0],
    'dependencies': [game_uis_dep, action_checks_dep],
    'suites': ['display'],
  },
]

benchmarks += [
  {
    'source': files('bench-tank-computer.c')[0],
    'extra_sources': files('parked.c'),
    'dependencies': [games_dep],
  },
  {'source': files('bench-tank-melee.c')[0], 'dependencies': [games_dep]},
]

scripts += [{'source': files('test-tank-windows.py')[0]}]
