project(
  'skirmish',
  'c',
  version: '1.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

application_id = 'games.skirmish.Skirmish'

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
compiler = meson.get_compiler('c')

# As system headers, so that our strict warnings apply to our code alone.
glib_dep = dependency('gobject-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
gnutls_dep = dependency('gnutls', include_type: 'system')
sqlite_dep = dependency('sqlite3', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
sdl_dep = dependency('sdl2', include_type: 'system')
soup_dep = dependency('libsoup-3.0', version: '>= 3.2', include_type: 'system')
qrencode_dep = dependency('libqrencode', required: false, include_type: 'system')
# A pkg-config that sees only its own prefix, as conda's does, misses the system's.
if not qrencode_dep.found()
  qrencode_dep = compiler.find_library('qrencode', has_headers: 'qrencode.h')
endif
math_dep = compiler.find_library('m', required: false)

add_project_arguments(
  compiler.get_supported_arguments(
    '-Wcast-align',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wredundant-decls',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Signal handlers and virtual functions cannot choose their parameters.
    '-Wno-unused-parameter',
    # The same seed must give the same game, whatever the processor can fuse.
    '-ffp-contract=off',
  ),
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Skirmish"',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  language: 'c',
)

subdir('data')
subdir('po')
subdir('src')
subdir('tests')
