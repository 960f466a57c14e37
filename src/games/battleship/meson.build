rules_sources += files('chart.c', 'computer.c', 'fleet.c', 'rules.c', 'waters.c')
