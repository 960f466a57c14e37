page_files = [
  'armada.js',
  'art/anti-aircraft.webp',
  'art/asteroids.webp',
  'art/battleship.webp',
  'art/heavy.webp',
  'art/scout.webp',
  'art/sea.webp',
  'art/ships.webp',
  'art/tank-wars.webp',
  'art/tic-tac-toe.webp',
  'battleship.js',
  'boards.css',
  'chat.js',
  'controls.js',
  'cup.js',
  'display.js',
  'dom.js',
  'feedback.js',
  'fleet.js',
  'gamepad.css',
  'gamepad.js',
  'games.js',
  'grid.js',
  'index.html',
  'join.js',
  'link.js',
  'lobby.js',
  'main.js',
  'match.js',
  'missions.js',
  'page.css',
  'parts.js',
  'party.js',
  'sea.js',
  'standings.js',
  'table.js',
  'text.js',
  'tic-tac-toe.js',
]

extract_text = find_program('../../build-aux/extract-page-text')
texts = []
resources = []
foreach language : ['en'] + fs.read('../../po/LINGUAS').split()
  catalogue = language == 'en' ? [] : files('../../po' / language + '.po')
  texts += custom_target(
    output: language + '.json',
    command: [extract_text, language, '@OUTPUT@', catalogue],
  )
  resources += '<file alias="text/@0@.json">@0@.json</file>'.format(language)
endforeach
foreach name : page_files
  resources += '<file>page/@0@</file>'.format(name)
endforeach

web_resources = gnome.compile_resources(
  'web-resources',
  configure_file(
    input: 'web.gresource.xml.in',
    output: 'web.gresource.xml',
    configuration: {'FILES': '\n    '.join(resources)},
  ),
  c_name: 'sk_web',
  dependencies: texts,
)

web_dep = declare_dependency(
  link_with: static_library(
    'web',
    'metered-input.c',
    'reception.c',
    'server.c',
    'site.c',
    'visit.c',
    web_resources,
    dependencies: [host_dep, soup_dep],
  ),
  dependencies: host_dep,
)
