programs += [
  {
    'source': files('test-cairo-backend.c')[0],
    'dependencies': [playfield_dep],
    'suites': ['display'],
  },
  {
    'source': files('test-parallel.c')[0],
    'extra_sources': files('../../src/playfield/canvas/parallel.c'),
    'dependencies': [core_dep],
    'suites': ['threads'],
  },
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
