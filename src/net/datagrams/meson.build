net_sources += files('datagram.c', 'datagram-socket.c', 'dtls.c', 'view-assembler.c')
