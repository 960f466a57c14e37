action_checks_dep = declare_dependency(
  link_with: static_library(
    'action-checks',
    'checks.c',
    include_directories: test_include,
    dependencies: playfield_headers_dep,
  ),
  dependencies: stage_dep,
)

programs += [
  {
    'source': files('test-action.c')[0],
    'extra_sources': files('standings.c', 'timing.c'),
    'dependencies': [action_checks_dep],
    'suites': ['display'],
  },
]

benchmarks += [
  {
    'source': files('bench-action.c')[0],
    'extra_sources': files('relay.c', 'rig.c', 'scene.c', 'work.c', '../voyage/pilot.c'),
    'dependencies': [action_checks_dep, host_dep],
  },
]
