programs += [
  {
    'source': files('test-sprite-cache.c')[0],
    'dependencies': [playfield_dep],
  },
  {
    'source': files('test-canvas.c')[0],
    'dependencies': [stage_dep],
    'suites': ['display'],
  },
]
