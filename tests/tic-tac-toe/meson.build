programs += {'source': files('test-tic-tac-toe.c')[0], 'dependencies': [games_dep]}
