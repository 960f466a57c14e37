programs += [
  {'source': files('test-seats.c')[0], 'extra_sources': files('toys.c'), 'dependencies': [core_dep]},
  {'source': files('test-gamepad-reader.c')[0], 'dependencies': [playfield_dep]},
  {
    'source': files('test-devices.c')[0],
    'extra_sources': files('toys.c'),
    'dependencies': [action_checks_dep],
    'suites': ['display'],
  },
  {'source': files('test-players.c')[0], 'dependencies': [action_checks_dep], 'suites': ['display']},
]
