benchmarks += {'source': files('bench-asteroids-pilot.c')[0], 'dependencies': [games_dep, gio_dep]}
benchmarks += {'source': files('bench-asteroids-frames.c')[0], 'dependencies': [stage_dep]}
