rules_sources += files(
  'arena.c',
  'battle.c',
  'computer.c',
  'game.c',
  'route.c',
  'tank.c',
  'view.c',
  'weapons.c',
)

subdir('widget')
