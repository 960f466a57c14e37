protocol_dep = declare_dependency(
  link_with: static_library(
    'protocol',
    'chat.c',
    'cup-draw.c',
    'cup-json.c',
    'cup-messages.c',
    'cup-standings.c',
    'cup.c',
    'fields.c',
    'listing.c',
    'match.c',
    'pairing.c',
    'protocol.c',
    'sign-on.c',
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)
