playfield_sources = files('badge.c', 'compat.c', 'grid-view.c', 'keyboard.c', 'playfield.c', 'start-form.c')
playfield_dependencies = [protocol_dep, gtk_dep, adwaita_dep, sdl_dep]

foreach folder : ['paint', 'canvas', 'sound', 'gamepad', 'action', 'input']
  subdir(folder)
endforeach

playfield_headers_dep = declare_dependency(dependencies: playfield_dependencies)

# Linked whole, because nothing refers by name to the code that registers a resource.
playfield_dep = declare_dependency(
  link_whole: static_library('playfield', playfield_sources, dependencies: playfield_headers_dep),
  dependencies: playfield_headers_dep,
)
