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

widget_sources += files(
  'art/cover.c',
  'art/duel-effects.c',
  'art/effects.c',
  'art/ground-art.c',
  'art/map.c',
  'art/portrait.c',
  'art/scoreboard.c',
  'art/tank-art.c',
  'art/terrain.c',
  'art/theme.c',
  'art/wall-art.c',
  'art/weapon-art.c',
  'widget/chooser-page.c',
  'widget/chooser.c',
  'widget/field.c',
  'widget/ui.c',
)
widget_sources += gnome.compile_resources(
  'tank-wars-resources',
  'widget/tank-wars.gresource.xml',
  source_dir: 'widget',
  c_name: 'sk_tank_wars',
)
