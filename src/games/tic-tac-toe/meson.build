rules_sources += files('computer.c', 'model.c', 'rules.c', 'username.c')

widget_sources += files('board.c', 'face.c', 'field.c', 'form.c', 'furniture.c', 'marks.c', 'prompt.c', 'scene.c')
widget_sources += gnome.compile_resources(
  'tic-tac-toe-resources',
  'tic-tac-toe.gresource.xml',
  c_name: 'sk_tic_tac_toe',
)
