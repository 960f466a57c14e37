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
scripts += {'source': files('test-aids-in-cups.py')[0]}

programs += {'source': files('test-aids.c')[0], 'dependencies': [games_dep]}
programs += {'source': files('test-ultimate.c')[0], 'dependencies': [games_dep]}
programs += {
  'source': files('test-ultimate-field.c')[0],
  'dependencies': [stage_dep],
  'suites': ['display'],
}
benchmarks += {'source': files('bench-ultimate.c')[0], 'dependencies': [games_dep]}
