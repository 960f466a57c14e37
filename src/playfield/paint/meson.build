playfield_sources += files('paint.c', 'players.c')
