programs += {
  'source': files('test-host.c')[0],
  'extra_sources': files(
    'access.c',
    'chaos.c',
    'pairing.c',
    'party.c',
    'playing.c',
    'resuming.c',
    'toy-games.c',
  ),
  'dependencies': [games_dep, host_dep],
  'suites': ['threads'],
}

scripts += {'source': files('test-server.py')[0]}
