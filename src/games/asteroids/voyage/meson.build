rules_sources += files(
  'career.c',
  'coach.c',
  'flight.c',
  'hazards.c',
  'job.c',
  'pirates.c',
  'state.c',
  'system.c',
  'view.c',
  'voyage.c',
)

widget_sources += files(
  'widget/chart.c',
  'widget/face.c',
  'widget/field.c',
  'widget/globe-art.c',
  'widget/instruments.c',
  'widget/lens.c',
  'widget/news.c',
  'widget/port-panel.c',
  'widget/scene-art.c',
  'widget/story.c',
)
widget_sources += gnome.compile_resources(
  'voyage-resources',
  'widget/voyage.gresource.xml',
  source_dir: 'widget',
  c_name: 'sk_voyage',
)
