net_sources += files(
  'address.c',
  'client.c',
  'dial.c',
  'link-meter.c',
  'outbox.c',
  'stream-connection.c',
)
