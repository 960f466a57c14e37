net_sources = files('certificate.c', 'connection.c')
net_dependencies = [core_dep, gio_dep, gnutls_dep]

foreach folder : ['client', 'discovery']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach

net_dep = declare_dependency(
  link_with: static_library('net', net_sources, dependencies: net_dependencies),
  dependencies: net_dependencies,
)
