rules_sources += files(
  'collisions.c',
  'enemy.c',
  'interpolate.c',
  'rock.c',
  'sector.c',
  'starship.c',
)

widget_sources += files(
  'art/craft-art.c',
  'art/effects.c',
  'art/radar.c',
  'art/rock-art.c',
  'art/sector-art.c',
  'art/sky.c',
)
