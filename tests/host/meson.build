fuzz_sources = files(
  'fuzz/client.c',
  'fuzz/datagram.c',
  'fuzz/hand-over.c',
  'fuzz/journal.c',
  'fuzz/lobby.c',
  'fuzz/targets.c',
)
hosting = [client_dep]

programs += {
  'source': files('test-host.c')[0],
  'extra_sources': fuzz_sources + files(
    'access.c',
    'chaos.c',
    'crowds.c',
    'cups.c',
    'datagrams.c',
    'fuzz/replay.c',
    'lossy-relay.c',
    'moderation.c',
    'modes.c',
    'moving.c',
    'naval-guests.c',
    'pairing.c',
    'party.c',
    'playing.c',
    'restarting.c',
    'resuming.c',
    'screens.c',
    'standings.c',
    'tables.c',
    'toy-games.c',
  ),
  'dependencies': hosting,
  'suites': ['threads'],
}

executable('robot', 'robot.c', dependencies: [games_dep, net_dep])
scripts += [{'source': files('test-server.py')[0]}, {'source': files('test-outage.py')[0]}]
scripts += {'source': files('test-state.py')[0]}

bots_dep = declare_dependency(
  link_with: static_library(
    'bots',
    'bots.c',
    include_directories: test_include,
    dependencies: hosting,
  ),
  dependencies: hosting,
)
foreach source : files(
  'bench-kills.c',
  'bench-load.c',
  'bench-restart.c',
  'bench-soak.c',
  'bench-ticks.c',
  'bench-traffic.c',
)
  benchmarks += {'source': source, 'dependencies': [bots_dep]}
endforeach

# Only fuzz/run builds this, with clang.
executable(
  'fuzzer',
  'fuzz/fuzz.c',
  fuzz_sources,
  include_directories: test_include,
  dependencies: hosting,
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
