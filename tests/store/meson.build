programs += {'source': files('test-store.c')[0], 'dependencies': [store_dep], 'suites': ['threads']}
