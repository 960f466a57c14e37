# The list of games, in the lobby's order. The folder NAME adds to rules_sources and
# widget_sources, and defines sk_NAME_game and sk_NAME_ui.
games = ['battleship', 'anti-aircraft', 'asteroids', 'tic-tac-toe', 'tank-wars', 'voyage']

rules_sources = files('games.c')
widget_sources = files('game-uis.c')

# Not a game: what Asteroids and the voyage share.
subdir('space')

# A folder whose further modes have rules of their own adds a NAME to this, and defines
# sk_NAME_game and sk_NAME_ui with the id of its first game.
further_games = []

foreach game : games
  subdir(game)
endforeach

entries = []
foreach game : games + further_games
  entries += 'ENTRY (@0@)'.format(game.underscorify())
endforeach

configure_file(output: 'game-list.h', configuration: {'SK_EACH_GAME(ENTRY)': ' '.join(entries)})

games_dep = declare_dependency(
  link_with: static_library('rules', rules_sources, dependencies: core_dep),
  dependencies: core_dep,
)

game_uis_dep = declare_dependency(
  link_whole: static_library('game-uis', widget_sources, dependencies: [games_dep, playfield_headers_dep]),
  dependencies: [games_dep, playfield_dep],
)
