further_games += ['dogfight', 'storm']

rules_sources += files(
  'arena-view.c',
  'arena.c',
  'computer.c',
  'crashes.c',
  'dogfight.c',
  'fighter.c',
  'game.c',
  'interpolate.c',
  'layout.c',
  'mothership.c',
  'shots.c',
  'storm/game.c',
  'storm/storm.c',
  'storm/view.c',
  'view.c',
)

widget_sources += files(
  'art/cover.c',
  'art/effects.c',
  'art/emblems.c',
  'art/fighter-art.c',
  'art/layout-art.c',
  'art/picture.c',
  'storm/widget/field.c',
  'storm/widget/ui.c',
  'widget/arena-field.c',
  'widget/field.c',
  'widget/ui.c',
)
