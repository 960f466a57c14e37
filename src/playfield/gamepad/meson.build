playfield_sources += files('devices.c', 'gamepad.c', 'gamepads.c', 'reader.c', 'sdl.c')
