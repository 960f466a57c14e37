scripts += [
  {'source': files('test-project.py')[0]},
  {'source': files('test-data.py')[0]},
  {'source': files('test-layers.py')[0]},
  {'source': files('test-harness.py')[0]},
  {'source': files('test-evening.py')[0], 'alone': true},
  {'source': files('test-install.py')[0], 'suites': ['install']},
  {'source': files('test-flatpak.py')[0], 'suites': ['flatpak']},
]

if get_option('b_sanitize') == 'thread'
  race = executable('race', 'race.c', dependencies: glib_dep)
  scripts += [{'source': files('test-race.py')[0], 'suites': ['threads'], 'depends': [race]}]
endif
