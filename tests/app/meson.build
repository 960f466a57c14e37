scripts += [
  {'source': files('test-command-line.py')[0]},
  {'source': files('test-lobby.py')[0]},
  {'source': files('test-navigation.py')[0]},
  {'source': files('test-sidebar.py')[0]},
  {'source': files('test-table.py')[0]},
  {'source': files('test-hosting.py')[0]},
  {'source': files('test-journal-window.py')[0]},
  {'source': files('test-two-windows.py')[0]},
  {'source': files('test-lan.py')[0]},
  {'source': files('test-recovery.py')[0]},
  {'source': files('test-wrong-host.py')[0]},
  {'source': files('test-dropped-link.py')[0]},
]
