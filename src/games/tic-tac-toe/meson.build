rules_sources += files(
  'aids.c',
  'choices.c',
  'computer.c',
  'first-move.c',
  'game.c',
  'model.c',
  'position.c',
  'ultimate/computer.c',
  'ultimate/game.c',
  'ultimate/position.c',
  'ultimate/view.c',
  'username.c',
  'view.c',
)

widget_sources += files(
  'art/board-art.c',
  'art/layout.c',
  'art/marks.c',
  'art/picture.c',
  'art/player.c',
  'ultimate/art/small-boards.c',
  'ultimate/widget/board.c',
  'ultimate/widget/field.c',
  'ultimate/widget/ui.c',
  'widget/aid-buttons.c',
  'widget/board.c',
  'widget/field.c',
  'widget/form.c',
  'widget/prompt.c',
  'widget/table.c',
  'widget/ui.c',
)
widget_sources += gnome.compile_resources(
  'tic-tac-toe-resources',
  'widget/tic-tac-toe.gresource.xml',
  source_dir: 'widget',
  c_name: 'sk_tic_tac_toe',
)

further_games += 'ultimate'
