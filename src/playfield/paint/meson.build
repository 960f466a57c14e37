playfield_sources += files('layer.c', 'paint.c', 'players.c')
