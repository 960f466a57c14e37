programs += [
  {
    'source': files('test-anti-aircraft.c')[0],
    'extra_sources': files('threads.c'),
    'dependencies': [games_dep],
    'suites': ['threads'],
  },
  {
    'source': files('test-air-field.c')[0],
    'dependencies': [action_checks_dep],
    'suites': ['display'],
  },
]

scripts += [{'source': files('test-air-window.py')[0]}]
