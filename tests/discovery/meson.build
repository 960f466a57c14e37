executable('probe', 'probe.c', dependencies: net_dep)

scripts += [{'source': files('test-discovery.py')[0]}, {'source': files('test-packets.py')[0]}]
scripts += {'source': files('test-addresses.py')[0]}
