rules_sources += files(
  'collisions.c',
  'enemy.c',
  'moment.c',
  'rock.c',
  'sector.c',
  'starship.c',
)

widget_sources += files(
  'art/craft-art.c',
  'art/fireworks.c',
  'art/radar.c',
  'art/rock-art.c',
  'art/sector-art.c',
  'art/sky.c',
)
