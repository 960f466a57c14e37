stage_dep = declare_dependency(
  link_with: static_library(
    'stage',
    'frames.c',
    'probe.c',
    'stage.c',
    include_directories: test_include,
    dependencies: playfield_headers_dep,
  ),
  dependencies: game_uis_dep,
)
