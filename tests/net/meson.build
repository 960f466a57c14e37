programs += {'source': files('test-message.c')[0], 'dependencies': [net_dep]}
programs += {'source': files('test-datagrams.c')[0], 'dependencies': [net_dep]}
programs += {'source': files('test-link-meter.c')[0], 'dependencies': [net_dep]}

executable('guest', 'guest.c', dependencies: net_dep)
scripts += {'source': files('test-joining.py')[0]}

executable('driver', 'driver.c', dependencies: [games_dep, net_dep])
scripts += {'source': files('test-datagram-port.py')[0]}
