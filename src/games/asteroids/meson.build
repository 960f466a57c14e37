rules_sources += files(
  'asteroids.c',
  'classic.c',
  'collisions.c',
  'enemy.c',
  'moment.c',
  'pilot.c',
  'rock.c',
  'sector.c',
  'starship.c',
  'view.c',
)

widget_sources += files(
  'art/craft-art.c',
  'art/fireworks.c',
  'art/gauges.c',
  'art/radar.c',
  'art/rock-art.c',
  'art/sector-art.c',
  'art/sky.c',
  'face.c',
  'field.c',
)

subdir('voyage')
