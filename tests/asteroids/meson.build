benchmarks += {'source': files('bench-asteroids-pilot.c')[0], 'dependencies': [games_dep, gio_dep]}
