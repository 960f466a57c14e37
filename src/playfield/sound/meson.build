playfield_sources += files('hush.c', 'mixer.c', 'recipes.c', 'sound.c', 'synth.c')
