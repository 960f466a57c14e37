scripts += {
  'source': files('test-web-server.py')[0],
  'suites': ['threads'],
  'depends': [server_program],
}

# Run by build-aux/paint-phone-art.
benchmarks += {'source': files('paint-art.c')[0], 'dependencies': [game_uis_dep]}
