action_checks_dep = declare_dependency(
  link_with: static_library(
    'action-checks',
    'checks.c',
    include_directories: test_include,
    dependencies: playfield_headers_dep,
  ),
  dependencies: stage_dep,
)
