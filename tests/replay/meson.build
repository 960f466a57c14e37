programs += [
  {
    'source': files('test-replay.c')[0],
    'extra_sources': files('recording.c'),
    'dependencies': [games_dep, store_dep],
    'suites': ['threads'],
  },
]
benchmarks += [
  {
    'source': files('bench-replay.c')[0],
    'extra_sources': files('recording.c'),
    'dependencies': [stage_dep, store_dep],
  },
]
scripts += [{'source': files('test-replay-window.py')[0]}]
