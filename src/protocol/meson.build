protocol_dep = declare_dependency(
  link_with: static_library(
    'protocol',
    'cup-draw.c',
    'cup-messages.c',
    'cup-standings.c',
    'cup.c',
    'protocol.c',
    'events.c',
    'listing.c',
    'requests.c',
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)
