store_dependencies = [gio_dep, protocol_dep, sqlite_dep]

store_dep = declare_dependency(
  link_with: static_library(
    'store',
    'database.c',
    'result-summary.c',
    'recorder.c',
    'replay.c',
    'saves.c',
    'score-file.c',
    'replay-store.c',
    'store.c',
    dependencies: store_dependencies,
  ),
  dependencies: store_dependencies,
)
