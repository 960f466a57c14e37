rules_sources += files(
  'armada/armada.c',
  'armada/computer.c',
  'armada/game.c',
  'armada/view.c',
  'board.c',
  'computer.c',
  'fleet.c',
  'game.c',
  'odds.c',
  'shot-report.c',
  'view.c',
)

widget_sources += files(
  'armada/art/chart.c',
  'armada/art/fleet-card.c',
  'armada/art/layout.c',
  'armada/art/salvo.c',
  'armada/widget/battle-view.c',
  'armada/widget/commentary.c',
  'armada/widget/field.c',
  'armada/widget/ui.c',
  'art/board-art.c',
  'art/sea.c',
  'art/shot-animation.c',
  'art/warships.c',
  'widget/boards-view.c',
  'widget/commentary.c',
  'widget/field.c',
  'widget/fleet-editor.c',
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

further_games += 'armada'
