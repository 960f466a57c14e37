rules_sources += files(
  'computer.c',
  'fleet.c',
  'game.c',
  'odds.c',
  'trust.c',
  'view.c',
  'waters.c',
)

widget_sources += files(
  'art/salvo.c',
  'art/scenes.c',
  'art/sea.c',
  'art/warships.c',
  'widget/commentary.c',
  'widget/curtain.c',
  'widget/ui.c',
  'widget/field.c',
  'widget/harbour.c',
  'widget/map-input.c',
  'widget/map.c',
  'widget/narration.c',
  'widget/pacer.c',
  'widget/theatre.c',
)
widget_sources += gnome.compile_resources(
  'battleship-resources',
  'widget/battleship.gresource.xml',
  source_dir: 'widget',
  c_name: 'sk_battleship',
)
