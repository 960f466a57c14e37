net_sources += files('address.c', 'client.c', 'dial.c', 'roster.c', 'stream-connection.c')
