rules_sources += files('air.c', 'computer.c', 'crew.c', 'game.c', 'view.c')
widget_sources += files(
  'backdrop.c',
  'face.c',
  'field.c',
  'land.c',
  'sky.c',
  'spectacle.c',
  'sprites.c',
  'tally.c',
)
