rules_sources += files('computer.c', 'model.c', 'rules.c', 'username.c')
