programs += {
  'source': files('test-battleship.c')[0],
  'extra_sources': files('range.c'),
  'dependencies': [games_dep],
}
programs += {
  'source': files('test-battleship-variants.c')[0],
  'extra_sources': files('duels.c'),
  'dependencies': [games_dep],
}
programs += {
  'source': files('test-battleship-field.c')[0],
  'dependencies': [stage_dep],
  'suites': ['display'],
}
programs += {
  'source': files('test-armada.c')[0],
  'extra_sources': files('series.c'),
  'dependencies': [games_dep],
}
programs += {
  'source': files('test-armada-field.c')[0],
  'dependencies': [stage_dep],
  'suites': ['display'],
}

scripts += {'source': files('test-battleship-window.py')[0]}
scripts += {'source': files('test-armada-window.py')[0]}

benchmarks += {
  'source': files('bench-battleship.c')[0],
  'extra_sources': files('range.c'),
  'dependencies': [games_dep],
}
benchmarks += {
  'source': files('bench-battleship-variants.c')[0],
  'extra_sources': files('duels.c'),
  'dependencies': [games_dep],
}
benchmarks += {
  'source': files('bench-armada.c')[0],
  'extra_sources': files('series.c'),
  'dependencies': [games_dep],
}
