programs += {'source': files('test-battleship.c')[0], 'dependencies': [games_dep]}
programs += {
  'source': files('test-battleship-field.c')[0],
  'dependencies': [stage_dep],
  'suites': ['display'],
}
