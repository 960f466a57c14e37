net_sources = files('certificate.c', 'connection.c', 'host-addresses.c', 'source.c')
net_dependencies = [gio_dep, gnutls_dep, protocol_dep]

foreach folder : ['client', 'datagrams', 'discovery']
  subdir(folder)
endforeach

net_dep = declare_dependency(
  link_with: static_library('net', net_sources, dependencies: net_dependencies),
  dependencies: net_dependencies,
)
