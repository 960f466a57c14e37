executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)
executable('with-gamepads', 'with-gamepads.c', dependencies: app_dep)

foreach script : files('test-gamepads.py', 'test-pages.py', 'test-preferences.py')
  scripts += {'source': script}
endforeach
