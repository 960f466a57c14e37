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
  'art/globe-art.c',
  'art/globe-outlines.c',
  'art/instruments.c',
  'art/picture.c',
  'art/scenery.c',
  'art/star-map.c',
  'art/viewport.c',
  'widget/field.c',
  'widget/hints.c',
  'widget/news.c',
  'widget/objective-panel.c',
  'widget/port-panel.c',
  'widget/ui.c',
)
widget_sources += gnome.compile_resources(
  'voyage-resources',
  'widget/voyage.gresource.xml',
  source_dir: 'widget',
  c_name: 'sk_voyage',
)
