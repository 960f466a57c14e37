programs += {'source': files('test-sound.c')[0], 'dependencies': [playfield_dep]}
programs += {'source': files('test-sdl.c')[0], 'dependencies': [playfield_dep]}
benchmarks += {'source': files('bench-sound.c')[0], 'dependencies': [playfield_dep]}
