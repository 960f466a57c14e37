foreach source : files('test-archive.c', 'test-disk.c', 'test-results.c', 'test-store.c')
  programs += {'source': source, 'dependencies': [store_dep], 'suites': ['threads']}
endforeach
