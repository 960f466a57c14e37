client_dependencies = [games_dep, host_dep, naval_battle_dep, net_dep, store_dep]

client_dep = declare_dependency(
  link_with: static_library(
    'client',
    'challenge.c',
    'chat-model.c',
    'cup-model.c',
    'embedded-server.c',
    'join-attempt.c',
    'known-hosts.c',
    'known-names.c',
    'match-client.c',
    'match-recorder.c',
    'match-request.c',
    'match-result.c',
    'naval-hosting.c',
    'newcomers.c',
    'people.c',
    'replay-player.c',
    'roster.c',
    'server-log.c',
    'session-manager.c',
    'session.c',
    'table-model.c',
    dependencies: client_dependencies,
  ),
  dependencies: client_dependencies,
)
