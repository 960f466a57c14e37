rules_sources += files(
  'board.c',
  'computer.c',
  'fleet.c',
  'game.c',
  'odds.c',
  'shot-report.c',
  'view.c',
)

widget_sources += files(
  'art/board-art.c',
  'art/sea.c',
  'art/shot-animation.c',
  'art/warships.c',
  'widget/boards-view.c',
  'widget/commentary.c',
  'widget/field.c',
  'widget/fleet-editor.c',
  'widget/map-input.c',
  'widget/map.c',
  'widget/narration.c',
  'widget/pass-device-page.c',
  'widget/ui.c',
  'widget/view-queue.c',
)
widget_sources += gnome.compile_resources(
  'battleship-resources',
  'widget/battleship.gresource.xml',
  source_dir: 'widget',
  c_name: 'sk_battleship',
)
