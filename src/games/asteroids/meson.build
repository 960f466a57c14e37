rules_sources += files(
  'asteroids.c',
  'classic.c',
  'collisions.c',
  'enemy.c',
  'pilot.c',
  'rock.c',
  'sector.c',
  'starship.c',
  'view.c',
)
