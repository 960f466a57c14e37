playfield_sources += files('layer.c', 'paint.c')
