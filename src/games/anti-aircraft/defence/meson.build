rules_sources += files(
  'combat.c',
  'computer.c',
  'defence.c',
  'game.c',
  'gun.c',
  'traffic.c',
  'view.c',
  'village.c',
  'waves.c',
)

widget_sources += files(
  'art/attackers.c',
  'art/effects.c',
  'art/guns.c',
  'art/houses.c',
  'art/layout.c',
  'art/picture.c',
  'widget/field.c',
  'widget/ui.c',
)

further_games += 'air-defence'
