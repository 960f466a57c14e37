benchmarks += {'source': files('bench-tank-computer.c')[0], 'dependencies': [games_dep]}
