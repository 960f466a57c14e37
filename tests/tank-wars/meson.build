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
    'source': files('missions/test-tank-missions.c')[0],
    'extra_sources': files('missions/enemies.c', 'missions/runs.c'),
    'dependencies': [games_dep],
  },
  {'source': files('missions/test-mission-progress.c')[0], 'dependencies': [client_dep]},
  {
    'source': files('missions/test-mission-field.c')[0],
    'dependencies': [game_uis_dep, action_checks_dep],
    'suites': ['display'],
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
  {
    'source': files('missions/bench-tank-missions.c')[0],
    'extra_sources': files('missions/runs.c'),
    'dependencies': [games_dep],
  },
]

scripts += [{'source': files('test-tank-windows.py')[0]}]
scripts += [{'source': files('test-missions-window.py')[0]}]
