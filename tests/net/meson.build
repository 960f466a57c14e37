programs += {'source': files('test-message.c')[0], 'dependencies': [net_dep]}
