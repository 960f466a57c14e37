rules_sources += files('chart.c', 'computer.c', 'fleet.c', 'odds.c', 'rules.c', 'trust.c', 'waters.c')

widget_sources += files(
  'art/salvo.c',
  'art/scenes.c',
  'art/sea.c',
  'art/warships.c',
  'commentary.c',
  'curtain.c',
  'field.c',
  'harbour.c',
  'map.c',
  'pacer.c',
  'theatre.c',
)
widget_sources += gnome.compile_resources(
  'battleship-resources',
  'battleship.gresource.xml',
  c_name: 'sk_battleship',
)
