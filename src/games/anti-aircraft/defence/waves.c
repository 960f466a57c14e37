/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/defence/waves.h"

#define WAVE_TICKS (22 * SK_TICKS_PER_SECOND)
#define AIRSHIP_TICK (4 * SK_TICKS_PER_SECOND)
#define CRATE_TICKS (8 * SK_TICKS_PER_SECOND)

/* Between the planes of a formation, so that the blast of one reaches the next. */
#define SPACING 76

#define SIDE_ENTRY 60
#define AIRSHIP_ENTRY 150

/* How one kind of plane attacks. */
typedef struct
{
  int pace;
  int highest;
  int lowest;
  /* The planes of a formation, and what each carries that is loaded. */
  int fewest;
  int most;
  int load;
  int ticks_between_drops;
  gboolean hunts_guns;
} Tactic;

static const Tactic tactics[SK_DEFENCE_N_KINDS] = {
  [SK_AIR_BIPLANE] = { 46, 140, 420, 2, 4, .load = 1 },
  [SK_AIR_STUNT_PLANE] = { 52, 180, 380, 3, 5, .load = 1 },
  [SK_AIR_DIVER] = { 72, 100, 170, 1, 1, .load = 1, .hunts_guns = TRUE },
  [SK_AIR_HELICOPTER] = { 36, 130, 280, 1, 1, .load = 3, .ticks_between_drops = 45 },
  [SK_AIR_JET] = { 124, 200, 400, 1, 1, .load = 1, .hunts_guns = TRUE },
  [SK_DEFENCE_BOMBER] = { 34, 130, 280, 1, 1, .load = 3, .ticks_between_drops = 22 },
  [SK_DEFENCE_AIRSHIP] = { 22, 130, 170, 1, 1, .load = 30, .ticks_between_drops = 44 },
};

static const struct
{
  /* The ticks between flights, against one gun. */
  int interval;
  /* The kind that is new in it, and comes first. */
  int opener;
  /* How many planes at the back of a formation are loaded. */
  int n_loaded;
  /* How often each kind comes. */
  int shares[SK_DEFENCE_AIRSHIP];
} waves[SK_DEFENCE_N_WAVES] = {
  /* Biplanes, stunt planes, divers, helicopters, jets and bombers. */
  { 160, SK_AIR_BIPLANE, 1, { 3, 0, 0, 0, 0, 1 } },
  { 140, SK_AIR_HELICOPTER, 1, { 3, 2, 0, 3, 0, 2 } },
  { 140, SK_AIR_DIVER, 2, { 2, 2, 3, 1, 0, 2 } },
  { 104, SK_AIR_JET, 2, { 2, 2, 2, 2, 2, 2 } },
  { 88, SK_DEFENCE_BOMBER, 3, { 2, 2, 2, 2, 2, 4 } },
  { 80, SK_AIR_STUNT_PLANE, 3, { 2, 2, 2, 2, 2, 4 } },
};

static gboolean
has_airship (int wave)
{
  return wave % 3 == 0;
}

/* How many times the attack on one gun this is. */
static double
get_strength (const SkDefence *self)
{
  return 1 + 0.6 * (self->n_guns - 1);
}

static int
choose_kind (SkDefence *self)
{
  const int *shares = waves[self->wave - 1].shares;
  int total = 0;
  int kind = 0;

  if (self->n_flights++ == 0)
    return waves[self->wave - 1].opener;

  for (int i = 0; i < SK_DEFENCE_AIRSHIP; i++)
    total += shares[i];
  for (int lot = sk_random_below (&self->random, total); lot >= shares[kind]; kind++)
    lot -= shares[kind];
  return kind;
}

static int
choose_target (SkDefence *self, const Tactic *tactic)
{
  int house;

  if (tactic->hunts_guns)
    return (int) sk_defence_gun_get_x (&self->guns[sk_random_below (&self->random, self->n_guns)]);

  do
    house = sk_random_below (&self->random, SK_DEFENCE_N_HOUSES);
  while (self->houses[house] == 0);
  return sk_defence_locate_house (house);
}

static int
get_edge (int heading, int margin)
{
  return heading > 0 ? -margin : SK_DEFENCE_WIDTH + margin;
}

/* Many guns down a plane in moments, so against them more come from above, and nearer. */
static void
choose_approach (SkDefence *self, SkDefencePlane *plane)
{
  int run = plane->kind == SK_AIR_DIVER ? SK_DEFENCE_DIVE_DISTANCE + 60
                                        : 240 + (int) (5 * plane->pace / get_strength (self));

  plane->heading = sk_random_chance (&self->random, 0.5) ? 1 : -1;
  if (abs (plane->target - get_edge (plane->heading, 0)) < run)
    plane->heading = -plane->heading;

  plane->is_from_above =
      plane->kind == SK_AIR_DIVER || sk_random_chance (&self->random, 0.25 + 0.08 * self->n_guns);
  plane->start = plane->is_from_above ? plane->target - plane->heading * run
                                      : get_edge (plane->heading, SIDE_ENTRY);
}

static SkDefencePlane
plan_flight (SkDefence *self, int kind)
{
  const Tactic *tactic = &tactics[kind];
  SkDefencePlane plane = { .status = SK_AIR_FLYING,
                           .kind = kind,
                           .health = sk_defence_builds[kind].health,
                           .pace = tactic->pace * (19 + self->wave) / 20 };

  plane.height =
      (tactic->highest + sk_random_below (&self->random, tactic->lowest - tactic->highest)) / 4 * 4;
  if (kind == SK_DEFENCE_BOMBER || kind == SK_AIR_HELICOPTER)
    plane.health += 2 * self->n_guns / 5;
  plane.target = choose_target (self, tactic);
  choose_approach (self, &plane);
  return plane;
}

static void
add_plane (SkDefence *self, SkDefencePlane plane)
{
  sk_defence_plane_place (&plane);
  for (int i = 0; i < SK_DEFENCE_MOST_PLANES; i++)
    if (self->planes[i].status != SK_AIR_FLYING)
      {
        self->planes[i] = plane;
        return;
      }
}

static void
launch_formation (SkDefence *self)
{
  SkDefencePlane plane = plan_flight (self, choose_kind (self));
  const Tactic *tactic = &tactics[plane.kind];
  int n_loaded = waves[self->wave - 1].n_loaded;
  int count = tactic->fewest + sk_random_below (&self->random, tactic->most - tactic->fewest + 1);

  for (int i = 0; i < count; i++)
    {
      plane.age = -i * SPACING * 20 / plane.pace;
      plane.load = i >= count - n_loaded ? tactic->load : 0;
      add_plane (self, plane);
    }
}

static void
launch_airship (SkDefence *self)
{
  SkDefencePlane plane = plan_flight (self, SK_DEFENCE_AIRSHIP);

  plane.is_from_above = FALSE;
  plane.start = get_edge (plane.heading, AIRSHIP_ENTRY);
  plane.target = get_edge (plane.heading, -SK_DEFENCE_HOUSE_WIDTH);
  plane.health = (int) (plane.health * get_strength (self) * (3 + self->wave) / 6);
  plane.load = tactics[plane.kind].load;
  add_plane (self, plane);
}

static void
drop_crate (SkDefence *self, gboolean may_repair)
{
  int house = sk_random_below (&self->random, SK_DEFENCE_N_HOUSES);
  gboolean is_needed = may_repair && self->houses[house] < SK_DEFENCE_HOUSE_HEALTH;

  sk_defence_add_drop (
      self, (SkDefenceDrop){
                .kind = is_needed ? SK_DEFENCE_REPAIR_KIT : SK_DEFENCE_TRIPLE_SHOT,
                .position = { sk_random_between (&self->random, 0.1, 0.9) * SK_DEFENCE_WIDTH, 0 },
                .velocity = { 0, 1.5 },
            });
}

void
sk_defence_advance_wave (SkDefence *self)
{
  if (self->wave_ticks == WAVE_TICKS)
    return;

  self->wave_ticks++;
  if (self->wave_ticks == AIRSHIP_TICK && has_airship (self->wave))
    launch_airship (self);
  if (self->wave_ticks % CRATE_TICKS == 0)
    drop_crate (self, self->wave_ticks > CRATE_TICKS || self->n_guns < 3);
  if (--self->ticks_to_launch > 0)
    return;

  launch_formation (self);
  self->ticks_to_launch = (int) (waves[self->wave - 1].interval / get_strength (self)
                                 * sk_random_between (&self->random, 0.7, 1.3));
}

static SkDefenceDrop
prepare_drop (const SkDefencePlane *plane)
{
  SkVector hatch = { plane->position.x, plane->position.y + sk_defence_builds[plane->kind].radius };

  if (plane->kind == SK_AIR_HELICOPTER)
    return (SkDefenceDrop){ SK_DEFENCE_PARATROOPER, hatch, .velocity = { 0, 1.375 } };
  return (SkDefenceDrop){ SK_DEFENCE_BOMB, hatch, .velocity = { 0.5 * plane->heading, 0.6 } };
}

static void
release_load (SkDefence *self, SkDefencePlane *plane)
{
  SkDefenceDrop drop = prepare_drop (plane);
  double impact = sk_defence_bomb_get_impact (&drop);
  /* A stick of bombs straddles its target. */
  double lead = plane->kind == SK_DEFENCE_BOMBER ? SK_DEFENCE_BOMB_REACH : 0;

  if (--plane->ticks_to_drop > 0 || plane->heading * (impact - plane->target) < -lead)
    return;

  sk_defence_add_drop (self, drop);
  plane->load--;
  plane->ticks_to_drop = tactics[plane->kind].ticks_between_drops;
}

void
sk_defence_release_loads (SkDefence *self)
{
  for (int i = 0; i < SK_DEFENCE_MOST_PLANES; i++)
    if (self->planes[i].load > 0 && sk_defence_plane_is_exposed (&self->planes[i]))
      release_load (self, &self->planes[i]);
}

gboolean
sk_defence_is_wave_spent (const SkDefence *self)
{
  if (self->wave_ticks < WAVE_TICKS)
    return FALSE;

  for (int i = 0; i < SK_DEFENCE_MOST_PLANES; i++)
    if (self->planes[i].status == SK_AIR_FLYING)
      return FALSE;
  for (int i = 0; i < self->n_drops; i++)
    if (self->drops[i].kind <= SK_DEFENCE_SABOTEUR)
      return FALSE;
  return TRUE;
}
