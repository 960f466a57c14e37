programs += [
  {'source': files('test-tic-tac-toe.c')[0], 'dependencies': [games_dep]},
  {
    'source': files('test-tic-tac-toe-field.c')[0],
    'dependencies': [stage_dep],
    'suites': ['display'],
  },
]
benchmarks += {'source': files('bench-tic-tac-toe.c')[0], 'dependencies': [stage_dep]}
scripts += {'source': files('test-tic-tac-toe-window.py')[0]}
