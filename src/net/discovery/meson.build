net_sources += files(
  'announcer.c',
  'browser.c',
  'channel.c',
  'found-host.c',
  'interfaces.c',
  'packet.c',
  'routes.c',
)
