playfield_sources += files(
  'bitmap.c',
  'cairo-backend.c',
  'canvas.c',
  'drawing.c',
  'effects.c',
  'node-backend.c',
  'operation.c',
  'shapes.c',
  'sheet.c',
  'sprite-cache.c',
  'sprite.c',
  'text.c',
)
