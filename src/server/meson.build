server_program = executable(
  'skirmish-server',
  'main.c',
  'output.c',
  dependencies: [games_dep, host_dep, naval_battle_dep, web_dep],
  install: true,
)
