core_dependencies = [glib_dep, gio_dep, json_dep, math_dep]

core_dep = declare_dependency(
  link_with: static_library(
    'core',
    'event-log.c',
    'game.c',
    'geometry.c',
    'input.c',
    'json.c',
    'language.c',
    'message.c',
    'packing.c',
    'random.c',
    'ranking.c',
    'referee.c',
    'refusal.c',
    'seating.c',
    'seats.c',
    'settings.c',
    'text.c',
    include_directories: source_include,
    dependencies: core_dependencies,
  ),
  include_directories: source_include,
  dependencies: core_dependencies,
)
