playfield_sources += files(
  'action-field.c',
  'controls.c',
  'key-guide.c',
  'keys.c',
  'notices.c',
  'pads.c',
  'prediction.c',
  'projector.c',
  'scene.c',
  'status-bar.c',
  'timeline.c',
)
playfield_sources += gnome.compile_resources('action-resources', 'action.gresource.xml', c_name: 'sk_action')
