playfield_sources += files(
  'action-field.c',
  'controls.c',
  'decoded-view.c',
  'interpolator.c',
  'key-guide.c',
  'keys.c',
  'kill-feed.c',
  'notices.c',
  'pause-card.c',
  'prediction.c',
  'scoreboard.c',
  'status-bar.c',
  'timeline.c',
  'touch-controls.c',
)
playfield_sources += gnome.compile_resources('action-resources', 'action.gresource.xml', c_name: 'sk_action')
