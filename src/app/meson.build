app_dependencies = [
  faces_dep,
  gio_dep,
  host_dep,
  naval_battle_dep,
  net_dep,
  store_dep,
  dependency('epoxy', include_type: 'system'),
]

app_sources = files(
  'application.c',
  'desktop/caps.c',
  'desktop/dialog.c',
  'desktop/key-table.c',
  'desktop/memory.c',
  'desktop/navigation.c',
  'desktop/pilot.c',
  'desktop/preferences.c',
  'desktop/prompts.c',
  'desktop/shortcuts.c',
  'help.c',
  'hosting/guest-row.c',
  'hosting/hosting.c',
  'hosting/log-view.c',
  'hosting/log.c',
  'hosting/monitor-page.c',
  'launch.c',
  'lobby/game-card.c',
  'lobby/history-page.c',
  'lobby/lobby-page.c',
  'lobby/network-panel.c',
  'match/match-page.c',
  'match/outcome.c',
  'match/plan.c',
  'match/result-panel.c',
  'match/saver.c',
  'match/score-list.c',
  'match/sitting.c',
  'naval/naval-hosting.c',
  'naval/naval-notices.c',
  'naval/naval-switch.c',
  'notifier.c',
  'party/chat-view.c',
  'party/firewall-help.c',
  'party/join-page.c',
  'party/known-hosts.c',
  'party/party.c',
  'party/player-row.c',
  'party/sidebar.c',
  'profile.c',
  'renderer.c',
  'replay/replay-button.c',
  'replay/replay-page.c',
  'start/save-note.c',
  'start/start-page.c',
  'start/waiting-page.c',
  'widgets/chooser.c',
  'widgets/cover.c',
  'widgets/banners.c',
  'widgets/parts.c',
  'widgets/wrap-layout.c',
  'window-desktop.c',
  'window-hosting.c',
  'window-party.c',
  'window-play.c',
  'window-replay.c',
  'window.c',
  'wording.c',
)
app_sources += gnome.compile_resources(
  'app-resources',
  configure_file(
    input: 'app.gresource.xml.in',
    output: 'app.gresource.xml',
    configuration: {'APPLICATION_ID': application_id},
  ),
  c_name: 'sk_app',
)

# All but main(), so that the tests can link it. Whole, for the sake of the resources.
app_headers = []
foreach dependency : app_dependencies
  app_headers += dependency.partial_dependency(compile_args: true, includes: true)
endforeach
app_dep = declare_dependency(
  link_whole: static_library('app', app_sources, dependencies: app_headers),
  dependencies: app_dependencies,
)

app_program = executable(
  'skirmish',
  'main.c',
  'desktop/lazy-libraries.c',
  dependencies: app_dep,
  link_depends: compiled_schema,
  install: true,
)
