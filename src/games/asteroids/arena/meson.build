further_games += 'dogfight'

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
  'shots.c',
  'view.c',
)

widget_sources += files(
  'art/cover.c',
  'art/effects.c',
  'art/emblems.c',
  'art/fighter-art.c',
  'art/layout-art.c',
  'art/picture.c',
  'widget/arena-field.c',
  'widget/field.c',
  'widget/ui.c',
)
