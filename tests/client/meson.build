programs += {
  'source': files('test-client.c')[0],
  'extra_sources': files('relayed-host.c'),
  'dependencies': [client_dep],
  'suites': ['threads'],
}
programs += {
  'source': files('test-sessions.c')[0],
  'extra_sources': files(
    'census.c',
    'challenges.c',
    'continuing.c',
    'cups.c',
    'handovers.c',
    'joining.c',
    'matches.c',
    'parties.c',
    'person.c',
    'recovery.c',
    'relayed-host.c',
    'resuming.c',
    'screens.c',
    'tables.c',
    'trio.c',
  ),
  'dependencies': [client_dep],
  'suites': ['threads'],
}
programs += {
  'source': files('test-progress.c')[0],
  'extra_sources': files('person.c'),
  'dependencies': [client_dep],
}
