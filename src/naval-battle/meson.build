naval_battle_dep = declare_dependency(
  link_with: static_library(
    'naval-battle',
    'announcement.c',
    'connection.c',
    'finder.c',
    'listener.c',
    'proxy.c',
    'stream.c',
    'xml.c',
    dependencies: [games_dep, host_dep],
  ),
  dependencies: [games_dep, host_dep],
)
