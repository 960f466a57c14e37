store_dependencies = [gio_dep, protocol_dep, sqlite_dep]

store_dep = declare_dependency(
  link_with: static_library(
    'store',
    'archive-entry.c',
    'archive.c',
    'database.c',
    'disk-worker.c',
    'files.c',
    'recorder.c',
    'replay-store.c',
    'replay.c',
    'result-summary.c',
    'result.c',
    'saves.c',
    'score-file.c',
    'store.c',
    dependencies: store_dependencies,
  ),
  dependencies: store_dependencies,
)
