probe = executable('probe', 'probe.c', dependencies: net_dep)
