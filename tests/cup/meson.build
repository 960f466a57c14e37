programs += {
  'source': files('test-cup.c')[0],
  'extra_sources': files('../host/party.c', 'changes.c', 'schedule.c'),
  'dependencies': [games_dep, host_dep],
  'suites': ['threads'],
}
benchmarks += {'source': files('bench-spectators.c')[0], 'dependencies': [bots_dep]}
scripts += [
  {'source': files('test-cup-window.py')[0]},
  {'source': files('test-screen-window.py')[0]},
]
