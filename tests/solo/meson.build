benchmarks += [
  {
    'source': files('bench-solo.c')[0],
    'extra_sources': files('../anti-aircraft/matches.c'),
    'dependencies': [games_dep],
  },
]
