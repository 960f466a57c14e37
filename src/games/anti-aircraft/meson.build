rules_sources += files('air.c', 'computer.c', 'crew.c', 'game.c', 'view.c')

widget_sources += files(
  'art/backdrop.c',
  'art/land.c',
  'art/sky.c',
  'art/spectacle.c',
  'art/sprites.c',
  'art/tally.c',
  'widget/ui.c',
  'widget/field.c',
)
