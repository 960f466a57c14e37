playfield_sources += files('mixer.c', 'recipes.c', 'sound.c', 'synth.c')
