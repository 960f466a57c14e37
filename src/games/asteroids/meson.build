rules_sources += files('classic.c', 'computer.c', 'game.c', 'view-parts.c', 'view.c')

widget_sources += files(
  'art/gauges.c',
  'art/picture.c',
  'widget/field.c',
  'widget/ui.c',
  'widget/wording.c',
)

subdir('arena')
