net_sources += files(
  'address-watch.c',
  'address.c',
  'client.c',
  'datagram-client.c',
  'dial.c',
  'link-meter.c',
  'outbox.c',
  'stream-connection.c',
)
