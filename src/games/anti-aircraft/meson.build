rules_sources += files('air.c', 'computer.c', 'entity-threads.c', 'game.c', 'view.c')

widget_sources += files(
  'art/backdrop.c',
  'art/effects.c',
  'art/ink.c',
  'art/land.c',
  'art/sky.c',
  'art/sprites.c',
  'art/tally.c',
  'widget/field.c',
  'widget/ui.c',
)

subdir('defence')
