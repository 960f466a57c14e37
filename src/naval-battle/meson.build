naval_battle_dep = declare_dependency(
  link_with: static_library(
    'naval-battle',
    'announcement.c',
    'finder.c',
    'gate.c',
    'proxy-game.c',
    'proxy.c',
    'visit.c',
    'wire.c',
    'xml.c',
    dependencies: [games_dep, host_dep],
  ),
  dependencies: [games_dep, host_dep],
)
