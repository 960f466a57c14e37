programs += {
  'source': files('test-tank-wars.c')[0],
  'extra_sources': files('driving.c', 'opponent.c', 'range.c', 'shooting.c'),
  'dependencies': [games_dep],
}

benchmarks += {'source': files('bench-tank-computer.c')[0], 'dependencies': [games_dep]}
