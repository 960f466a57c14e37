rules_sources += files(
  'career.c',
  'coach.c',
  'flight.c',
  'game.c',
  'hazards.c',
  'job.c',
  'pirates.c',
  'state.c',
  'story.c',
  'system.c',
  'view.c',
)

widget_sources += files(
  'art/chart.c',
  'art/globe-art.c',
  'art/instruments.c',
  'art/lens.c',
  'art/picture.c',
  'art/scene-art.c',
  'widget/ui.c',
  'widget/field.c',
  'widget/hints.c',
  'widget/news.c',
  'widget/plate.c',
  'widget/port-panel.c',
)
widget_sources += gnome.compile_resources(
  'voyage-resources',
  'widget/voyage.gresource.xml',
  source_dir: 'widget',
  c_name: 'sk_voyage',
)
