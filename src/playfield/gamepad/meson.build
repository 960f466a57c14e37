playfield_sources += files('gamepad.c', 'gamepads.c', 'reader.c', 'sdl.c')
