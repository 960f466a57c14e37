programs += {
  'source': files('test-entrance.c')[0],
  'dependencies': [games_dep, host_dep],
  'suites': ['threads'],
}

scripts += {
  'source': files('test-web-server.py')[0],
  'suites': ['threads'],
  'depends': [server_program],
}
scripts += {'source': files('test-phones.py')[0]}

# Run by build-aux/paint-phone-art.
benchmarks += {'source': files('paint-art.c')[0], 'dependencies': [game_uis_dep]}
benchmarks += {
  'source': files('bench-phone-ticks.c')[0],
  'dependencies': [bots_dep, soup_dep, web_dep],
}
