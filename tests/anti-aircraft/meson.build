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
  {
    'source': files('test-defence.c')[0],
    'extra_sources': files('matches.c', 'threads.c'),
    'dependencies': [games_dep],
    'suites': ['threads'],
  },
  {
    'source': files('test-defence-field.c')[0],
    'extra_sources': files('matches.c'),
    'dependencies': [action_checks_dep],
    'suites': ['display'],
  },
]

foreach script : files('test-air-window.py', 'test-defence-window.py')
  scripts += {'source': script}
endforeach

benchmarks += [
  {
    'source': files('bench-defence.c')[0],
    'extra_sources': files('matches.c'),
    'dependencies': [games_dep],
  },
]
