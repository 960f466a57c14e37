executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)
executable('with-gamepads', 'with-gamepads.c', dependencies: app_dep)

programs += {
  'source': files('test-renderer.c')[0],
  'dependencies': [app_dep],
  'suites': ['display'],
}
foreach script : files('test-gamepads.py', 'test-pages.py', 'test-preferences.py', 'test-wayland.py')
  scripts += {'source': script}
endforeach
