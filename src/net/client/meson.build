net_sources += files(
  'address.c',
  'client.c',
  'dial.c',
  'outbox.c',
  'roster.c',
  'stream-connection.c',
)
