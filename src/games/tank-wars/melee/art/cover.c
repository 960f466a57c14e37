/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/art/cover.h"

#include "games/tank-wars/art/staging.h"
#include "games/tank-wars/melee/art/picture.h"
#include "games/tank-wars/melee/art/scenery.h"
#include "games/tank-wars/melee/fighter.h"
#include "games/tank-wars/melee/flags.h"
#include "games/tank-wars/melee/rounds.h"
#include "games/tank-wars/melee/shell.h"

typedef struct
{
  SkTankKind kind;
  SkVector position;
  double heading;
  /* How far its shell has flown, in ticks, or 0. */
  int shot;
} Actor;

/* It is about the middle of the arena. In a team mode the even seats are one team. */
typedef struct
{
  /* Only for its look. */
  SkLayout layout;
  int n_actors;
  double width;
  /* At the origin for none. */
  SkVector explosion;
  /* The share of the arena's width that is left, if it is closing. */
  double safe_share;
  Actor actors[SK_MAX_SEATS];
  SkArenaHalf half;
} Scene;

/* clang-format off */
static const Scene scenes[SK_N_MELEE_MODES] = {
  [SK_MELEE_FREE_FOR_ALL] = { SK_LAYOUT_COURTYARD, 6, 14, { 17.6, 7.4 }, 0, {
    { SK_TANK_HEAVY, { 11.6, 8.4 }, -0.17, 11 }, { SK_TANK_SCOUT, { 20.8, 10.4 }, 3.1, 13 },
    { SK_TANK_SCOUT, { 14.2, 6.3 }, 1.05, 15 },  { SK_TANK_HEAVY, { 13, 11.2 }, -0.3, 0 },
    { SK_TANK_SCOUT, { 17.2, 11.6 }, -0.2, 0 },  { SK_TANK_HEAVY, { 20.6, 7.4 }, 2.9, 0 },
  }, {
    "...............##...............",
    "...............BB...............",
    "................................",
    "................................",
    "..........##BB....BB##..........",
    "..........#o........o#..........",
    "..........B..........B..........",
    "................................",
    "................................",
  } },
  [SK_MELEE_TEAM_BATTLE] = { SK_LAYOUT_BRIDGES, 6, 14, { 17.4, 9.1 }, 0, {
    { SK_TANK_HEAVY, { 12.6, 9.1 }, 0, 8 },     { SK_TANK_HEAVY, { 20.4, 8.8 }, 3.1, 0 },
    { SK_TANK_SCOUT, { 12.4, 6.5 }, 0.1, 14 },  { SK_TANK_SCOUT, { 19.8, 6.4 }, 3, 0 },
    { SK_TANK_SCOUT, { 12, 11.6 }, -0.2, 0 },   { SK_TANK_SCOUT, { 19.8, 11.4 }, 3.2, 18 },
  }, {
    "..............~~~~..............",
    "..............~~~~..............",
    "..............~~~~..............",
    "..............~~~~..............",
    "..............~~~~..............",
    "..............~~~~....BB#.......",
    "........#BB...~~~~......#.......",
    "........#o....~~~~..............",
    "................................",
  } },
  [SK_MELEE_FLAG] = { SK_LAYOUT_LAGOON, 4, 14, { 0, 0 }, 0, {
    { SK_TANK_SCOUT, { 18.8, 9.4 }, -0.05, 0 }, { SK_TANK_HEAVY, { 11.6, 8.3 }, 0.05, 13 },
    { SK_TANK_HEAVY, { 16.4, 7.1 }, 2.7, 0 },   { SK_TANK_SCOUT, { 14.4, 10.9 }, -0.2, 12 },
  }, {
    "................................",
    "................................",
    "................................",
    "....................~~~.........",
    "...................~~~~~........",
    "..........##B......~~~~~........",
    "....................~~~~........",
    "................................",
    "................................",
  } },
  [SK_MELEE_LAST_TANK] = { SK_LAYOUT_MAZE, 4, 17, { 0, 0 }, 0.47, {
    { SK_TANK_HEAVY, { 10.8, 11 }, -0.75, 28 }, { SK_TANK_SCOUT, { 21.4, 7 }, 2.5, 16 },
    { SK_TANK_SCOUT, { 16.6, 6 }, 0.3, 0 },     { SK_TANK_HEAVY, { 15.6, 11.9 }, -0.9, 14 },
  }, {
    "................................",
    "................................",
    "................................",
    "................................",
    "................................",
    ".............#..................",
    ".............#..................",
    ".............#####..............",
    "................................",
  } },
};
/* clang-format on */

static void
add_actor (SkMelee *melee, const Actor *actor)
{
  int seat = melee->n_seats++;
  SkMeleeShell *shell = &melee->shells[melee->n_shells];

  melee->fighters[seat] = (SkFighter){
    .tank = { actor->kind, .health = 1, .position = actor->position, .heading = actor->heading },
    .team = sk_melee_has_teams (melee) ? seat % 2 : SK_NO_TEAM,
  };
  if (actor->shot == 0)
    return;

  melee->fighters[seat].tank.reload = sk_fighter_get_model (actor->kind)->reload_ticks - 2;
  *shell = sk_melee_shell_new (melee, seat, actor->heading);
  for (; shell->age < actor->shot; shell->age++)
    {
      SkTrace trace = sk_melee_shell_trace (shell, melee, 1);

      sk_melee_shell_follow (shell, melee, &trace);
    }
  melee->n_shells++;
}

static SkMelee *
stage_melee (SkMeleeMode mode)
{
  const Scene *scene = &scenes[mode];
  SkMelee *melee = g_new0 (SkMelee, 1);

  melee->mode = mode;
  melee->round = 1;
  melee->map.layout = scene->layout;
  sk_arena_init_from_half (&melee->arena, SK_ARENA_OUTPOST, scene->half);
  for (int i = 0; i < scene->n_actors; i++)
    add_actor (melee, &scene->actors[i]);
  for (int team = 0; team < SK_MELEE_TEAMS; team++)
    sk_melee_reset_flag (melee, team);
  melee->flags[1].carrier = 0;
  return melee;
}

static void
draw_scene (SkDrawing *drawing, gpointer user_data)
{
  static const SkSeating nobody;
  static const double ages[SK_MAX_SEATS];
  const SkMelee *melee = user_data;
  const Scene *scene = &scenes[melee->mode];
  double closing = sk_mix (SK_ROUND_CLOSING_TICKS, SK_ROUND_WARNING_TICKS, scene->safe_share);
  SkTankLook looks[SK_MAX_SEATS];
  SkTankFigure figures[SK_MAX_SEATS];
  SkTankMap map;

  for (int seat = 0; seat < melee->n_seats; seat++)
    {
      looks[seat] = sk_melee_get_look (melee, seat);
      figures[seat] = sk_fighter_get_figure (&melee->fighters[seat], &looks[seat]);
    }
  sk_tank_map_init_for_melee (&map, melee);
  /* The base that the flag was taken from. */
  map.n_pads = melee->mode == SK_MELEE_FLAG;
  map.pads[0] = (SkTankPad){ { 11.6, 9 }, 1.5, SK_NO_SEAT, sk_team_get_color (1) };
  sk_tank_stage_ground (drawing, &map, sk_vector (SK_ARENA_WIDTH / 2.0, SK_ARENA_HEIGHT / 2.0),
                        scene->width, figures, melee->n_seats);
  sk_melee_draw_fight (drawing,
                       &(SkMeleePicture){ melee, &nobody, looks, ages,
                                          .closing = scene->safe_share > 0 ? closing : 0 });
  if (scene->explosion.x > 0)
    sk_tank_stage_fireball (drawing, scene->explosion);
}

void
sk_melee_paint_cover (cairo_t *cr, SkMeleeMode mode, double width, double height)
{
  g_autofree SkMelee *melee = stage_melee (mode);

  sk_paint_drawing (cr, MAX ((int) ceil (width), 1), MAX ((int) ceil (height), 1), draw_scene,
                    melee);
}
