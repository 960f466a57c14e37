programs += [{'source': files('test-core.c')[0], 'dependencies': [core_dep]}]
