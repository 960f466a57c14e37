playfield_sources += files('effects.c', 'layer.c', 'paint.c')
