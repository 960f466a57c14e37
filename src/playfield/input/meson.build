playfield_sources += files('devices.c', 'page-input.c', 'quiet.c')
