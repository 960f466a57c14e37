widget_sources += files(
  'bay.c',
  'face.c',
  'field.c',
  'ground-art.c',
  'picker.c',
  'scoreboard.c',
  'spectacle.c',
  'tank-art.c',
  'terrain.c',
  'theme.c',
  'wall-art.c',
  'weapon-art.c',
)
widget_sources += gnome.compile_resources('tank-wars-resources', 'tank-wars.gresource.xml', c_name: 'sk_tank_wars')
