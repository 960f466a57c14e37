rules_sources += files(
  'classic.c',
  'collisions.c',
  'computer.c',
  'enemy.c',
  'game.c',
  'moment.c',
  'rock.c',
  'sector.c',
  'starship.c',
  'view.c',
)

widget_sources += files(
  'art/craft-art.c',
  'art/fireworks.c',
  'art/gauges.c',
  'art/picture.c',
  'art/radar.c',
  'art/rock-art.c',
  'art/sector-art.c',
  'art/sky.c',
  'widget/ui.c',
  'widget/field.c',
)

subdir('voyage')
