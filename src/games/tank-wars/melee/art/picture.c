/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/art/picture.h"

#include "games/tank-wars/art/weapon-art.h"
#include "games/tank-wars/melee/art/edge.h"
#include "games/tank-wars/melee/art/enemy-art.h"
#include "games/tank-wars/melee/art/items.h"
#include "games/tank-wars/melee/art/warnings.h"
#include "games/tank-wars/melee/fighter.h"
#include "games/tank-wars/melee/flags.h"
#include "games/tank-wars/melee/missions/enemy.h"
#include "games/tank-wars/melee/pickups.h"
#include "games/tank-wars/melee/shell.h"
#include "playfield/canvas/player-marks.h"

#define TANK_SIZE 0.75

/* The dots that show a player where their next shell will go. */
#define N_SIGHT_DOTS 6
#define SIGHT_DOT_RADIUS 0.125
#define SIGHT_START 0.9
#define SIGHT_SPACING 0.55

/* Longer than any shell's tail. */
#define TAIL_TICKS 18

SkTankLook
sk_melee_get_look (const SkMelee *melee, int number)
{
  const SkFighter *fighter = &melee->fighters[number];

  return (SkTankLook){ .seat = number,
                       .color = fighter->enemy != SK_ENEMY_NONE
                                    ? sk_melee_enemy_get_color (fighter->enemy)
                                    : sk_seat_get_color_in_team (number, fighter->team),
                       .size = TANK_SIZE };
}

SkTankFigure
sk_fighter_get_figure (const SkFighter *fighter, const SkTankLook *look)
{
  const SkTank *tank = &fighter->tank;
  int reload_ticks = sk_fighter_get_own_model (fighter)->reload_ticks;

  return (SkTankFigure){
    .kind = tank->kind,
    .look = *look,
    .position = tank->position,
    .heading = tank->heading,
    .aim = sk_tank_get_aim (tank),
    .is_wreck = tank->health == 0,
    .since_shot = tank->reload > 0 ? reload_ticks - tank->reload : -1,
    .ultra = fighter->spread > 0,
  };
}

static void
paint_dot (cairo_t *cr, gconstpointer details)
{
  sk_path_circle (cr, sk_vector (0, 0), SIGHT_DOT_RADIUS);
  sk_paint_fill (cr, SK_TANK_INK, 0.55);
  sk_path_circle (cr, sk_vector (0, 0), 0.72 * SIGHT_DOT_RADIUS);
  sk_paint_fill (cr, sk_tank_shade (*(const SkColor *) details, 0.3), 1);
}

static void
draw_dot (SkDrawing *drawing, SkVector center, SkColor color, double opacity)
{
  SkSprite dot = { paint_dot, sk_rect_around (sk_vector (0, 0), SIGHT_DOT_RADIUS),
                   SK_DETAILS (color) };

  sk_draw_save (drawing);
  sk_draw_fade (drawing, opacity);
  sk_draw_sprite (drawing, &dot, center, 0);
  sk_draw_restore (drawing);
}

static void
draw_sight (SkDrawing *drawing, const SkMeleePicture *picture, int seat)
{
  const SkMelee *melee = picture->melee;
  const SkTank *tank = &melee->fighters[seat].tank;
  SkMeleeShell shell = sk_melee_shell_new (melee, seat, tank->heading);
  double speed = sk_vector_length (shell.velocity);
  double opacity = tank->reload > 0 || !sk_melee_has_ammunition (melee, seat) ? 0.55 : 1;

  for (int dot = 0; dot < N_SIGHT_DOTS; dot++)
    {
      double ticks = (dot == 0 ? SIGHT_START : SIGHT_SPACING) / speed;
      double alpha = opacity * (1 - 0.6 * dot / N_SIGHT_DOTS);

      while (ticks > 0)
        {
          SkTrace trace = sk_melee_shell_trace (&shell, melee, ticks);

          if (!sk_melee_shell_follow (&shell, melee, &trace) && trace.cell != SK_CELL_GROUND)
            return;
          /* A little more, so that no corner can hold it for ever. */
          ticks -= trace.distance + 0.05;
        }
      draw_dot (drawing, shell.position, picture->looks[seat].color, alpha);
    }
}

static void
draw_shell (SkDrawing *drawing, const SkMeleePicture *picture, const SkMeleeShell *shell)
{
  SkColor color = shell->seat < picture->melee->n_seats ? picture->looks[shell->seat].color
                                                        : SK_ENEMY_FIRE_COLOR;
  double lead = picture->shell_leads[shell->seat];
  SkMeleeShell backwards = *shell;
  double flown;
  SkVector at;

  if (lead > shell->age)
    return;

  /* Neither it nor its tail goes back into the wall that it has come off. */
  backwards.velocity = sk_vector_scale (shell->velocity, -1);
  flown = sk_melee_shell_trace (&backwards, picture->melee, MIN (shell->age, lead + TAIL_TICKS))
              .distance;
  lead = MIN (lead, flown);
  at = sk_vector_add (shell->position, sk_vector_scale (backwards.velocity, lead));
  sk_draw_glow (drawing, at, 0.75, color, 0.6);
  sk_tank_draw_tracer (drawing, at, sk_vector_angle (shell->velocity),
                       shell->kind == SK_TANK_HEAVY ? 0.18 : 0.15, color,
                       (flown - lead) * sk_vector_length (shell->velocity));
}

static void
draw_jets (SkDrawing *drawing, const SkTank *tank, double time)
{
  double length = 0.2 + sk_vector_length (tank->velocity) * (5 + sin (time * 40));
  SkColor color = sk_melee_pickup_get_color (SK_PICKUP_SPEED);

  sk_draw_save (drawing);
  sk_draw_translate (drawing, tank->position);
  sk_draw_rotate (drawing, tank->heading);
  for (int side = -1; side <= 1; side += 2)
    for (int layer = 0; layer < 2; layer++)
      {
        double y = side * 0.22;
        double width = 0.17 - layer * 0.08;

        sk_draw_triangle (drawing, sk_vector (-0.6, y - width), sk_vector (-0.6, y + width),
                          sk_vector (-0.7 - length / (1 + layer), y), layer == 0 ? color : 0xffffff,
                          0.9);
      }
  sk_draw_restore (drawing);
}

/* The bubble round a tank that has just entered, and one arc for each hit that its barrier takes.
 */
static void
draw_shields (SkDrawing *drawing, const SkFighter *fighter, double time)
{
  double share = SK_TURN / SK_PICKUP_BARRIER_HITS;

  sk_draw_save (drawing);
  sk_draw_translate (drawing, fighter->tank.position);
  sk_draw_scale (drawing, TANK_SIZE);
  sk_tank_draw_shield (drawing, sk_vector (0, 0),
                       MAX (fighter->tank.shield / 30.0, fighter->barrier > 0 ? 0.55 : 0));
  for (int hit = 0; hit < fighter->barrier; hit++)
    {
      double start = time * 2.5 + hit * share;

      sk_draw_arc (drawing, sk_vector (0, 0), 1.34, 0.26, start, 0.8 * share, 0x12587a, 0.8);
      sk_draw_arc (drawing, sk_vector (0, 0), 1.34, 0.14, start, 0.8 * share, SK_TANK_PLASMA, 1);
    }
  sk_draw_restore (drawing);
}

static void
draw_tank (SkDrawing *drawing, const SkMeleePicture *picture, int seat)
{
  const SkFighter *fighter = &picture->melee->fighters[seat];
  SkTankFigure figure = sk_fighter_get_figure (fighter, &picture->looks[seat]);

  if (!figure.is_wreck)
    {
      sk_draw_glow (drawing, figure.position, 1.5, figure.look.color, 0.6);
      sk_draw_own_marker (drawing, picture->seating, seat, figure.position, 0.85,
                          picture->ages[seat]);
    }
  if (fighter->boost > 0)
    draw_jets (drawing, &fighter->tank, picture->time);
  sk_tank_draw (drawing, &figure);
  draw_shields (drawing, fighter, picture->time);
}

static void
draw_enemy (SkDrawing *drawing, const SkMeleePicture *picture, int number)
{
  const SkFighter *fighter = &picture->melee->fighters[number];
  SkTankFigure figure = sk_fighter_get_figure (fighter, &picture->looks[number]);
  double visibility = sk_melee_get_visibility (picture->melee, number);
  double whole = sk_melee_enemy_get_model (fighter->enemy)->charge_ticks;

  if (visibility == 0)
    return;

  sk_draw_save (drawing);
  sk_draw_fade (drawing, visibility);
  sk_melee_enemy_draw (drawing, fighter->enemy, &figure,
                       fighter->tank.charge > 0 ? 1 - (fighter->tank.charge - 1) / whole : 0);
  sk_draw_restore (drawing);
}

/* The tanks that are alive, or else the wrecks. The players' are on top. */
static void
draw_tanks (SkDrawing *drawing, const SkMeleePicture *picture, gboolean are_alive)
{
  const SkMelee *melee = picture->melee;

  for (int number = melee->n_seats; number < sk_melee_count_tanks (melee); number++)
    if (sk_melee_is_alive (melee, number) == are_alive)
      draw_enemy (drawing, picture, number);
  for (int seat = 0; seat < melee->n_seats; seat++)
    if (sk_melee_is_alive (melee, seat) == are_alive)
      draw_tank (drawing, picture, seat);
}

/* Points from a carrier to where the flag is wanted. */
static void
draw_way_home (SkDrawing *drawing, SkVector carrier, SkVector base, SkColor color)
{
  sk_draw_save (drawing);
  sk_draw_translate (drawing, carrier);
  sk_draw_rotate (drawing, sk_vector_angle (sk_vector_subtract (base, carrier)));
  sk_draw_triangle (drawing, sk_vector (1.42, -0.42), sk_vector (1.42, 0.42), sk_vector (2.08, 0),
                    SK_TANK_INK, 0.8);
  sk_draw_triangle (drawing, sk_vector (1.5, -0.28), sk_vector (1.5, 0.28), sk_vector (1.94, 0),
                    color, 1);
  sk_draw_restore (drawing);
}

static void
draw_flag (SkDrawing *drawing, const SkMeleePicture *picture, int team)
{
  const SkMelee *melee = picture->melee;
  const SkFlag *flag = &melee->flags[team];
  SkColor color = sk_team_get_color (team);
  gboolean is_carried = flag->carrier != SK_NO_SEAT;
  SkVector at = is_carried ? melee->fighters[flag->carrier].tank.position : flag->position;
  double pulse = fmod (picture->time * 1.4, 1);

  if (!sk_flag_is_home (flag))
    sk_draw_ring (drawing, at, 1.1 + pulse, 0.14, color, 1 - pulse);
  if (is_carried)
    {
      if (picture->seating->is_here[flag->carrier])
        draw_way_home (drawing, at, melee->map.bases[1 - team], sk_team_get_color (1 - team));
      at = sk_vector (at.x + 0.35, at.y + 0.25);
    }
  else
    {
      sk_draw_glow (drawing, at, 1.3, color, 0.7);
      sk_draw_disc (drawing, at, 0.26, SK_TANK_INK, 0.8);
      sk_draw_arc (drawing, at, 0.6, 0.16, -G_PI_2, SK_TURN * flag->timer / SK_FLAG_RETURN_TICKS,
                   0xffffff, 0.9);
    }
  sk_flag_draw (drawing, team, at, picture->time);
}

static void
draw_items (SkDrawing *drawing, const SkMeleePicture *picture)
{
  const SkMelee *melee = picture->melee;

  for (const SkMine *mine = melee->mines; mine < melee->mines + melee->n_mines; mine++)
    if (!sk_mine_is_bomb (mine, melee))
      sk_mine_draw (drawing, mine, picture->looks[mine->seat].color);
  for (int spot = 0; spot < melee->map.n_spots; spot++)
    if (melee->pickups[spot] != SK_PICKUP_NONE)
      sk_melee_pickup_draw (drawing, melee->pickups[spot], melee->map.spots[spot], picture->time);
}

void
sk_melee_draw_fight (SkDrawing *drawing, const SkMeleePicture *picture)
{
  const SkMelee *melee = picture->melee;

  /* A tank may drive over a wreck. */
  draw_tanks (drawing, picture, FALSE);
  draw_items (drawing, picture);
  sk_melee_draw_warnings (drawing, picture);
  sk_melee_draw_edge (drawing, picture->closing, picture->time);

  for (int seat = 0; seat < melee->n_seats; seat++)
    if (sk_melee_is_alive (melee, seat) && picture->seating->is_here[seat]
        && melee->state.phase == SK_PHASE_PLAYING)
      draw_sight (drawing, picture, seat);
  for (int i = 0; i < melee->n_shells; i++)
    draw_shell (drawing, picture, &melee->shells[i]);
  draw_tanks (drawing, picture, TRUE);
  sk_melee_draw_bombs (drawing, picture);
  for (int team = 0; melee->mode == SK_MELEE_FLAG && team < SK_MELEE_TEAMS; team++)
    draw_flag (drawing, picture, team);
}
