programs += {'source': files('test-protocol.c')[0], 'dependencies': [games_dep, protocol_dep]}
programs += {'source': files('test-tally.c')[0], 'dependencies': [games_dep, protocol_dep]}
