programs += {'source': files('test-battleship.c')[0], 'dependencies': [games_dep]}
