/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/art/labels.h"

#include "games/tank-wars/melee/art/items.h"
#include "games/tank-wars/melee/fighter.h"
#include "games/tank-wars/melee/spawning.h"
#include "playfield/canvas/player-marks.h"

#include <glib/gi18n.h>

#define PIP_WIDTH 0.34
#define PIP_HEIGHT 0.16
#define PIP_BORDER 0.05
#define TOKEN_RADIUS 0.22

/* From the middle of a tank to what is above or below it. */
#define CLEARANCE 0.92

/* In the widget's pixels. With smaller cells, only the tanks that are played here have tags. */
#define SMALLEST_FONT 11
#define SMALLEST_TAGGED_CELL 18

static double
get_font_size (const SkMeleePicture *picture)
{
  return MAX (0.4, SMALLEST_FONT / picture->cell_size);
}

typedef struct
{
  int health;
  int full;
} Pips;

static SkRect
get_bar (const Pips *pips)
{
  return sk_rect (-pips->full * PIP_WIDTH / 2, -PIP_HEIGHT / 2, pips->full * PIP_WIDTH, PIP_HEIGHT);
}

static void
paint_pips (cairo_t *cr, gconstpointer details)
{
  const Pips *pips = details;
  SkRect bar = get_bar (pips);
  SkRect back = sk_rect_grow (bar, PIP_BORDER);

  sk_path_rounded (cr, back.x, back.y, back.width, back.height, 2 * PIP_BORDER);
  sk_paint_fill (cr, SK_TANK_INK, 0.75);
  for (int pip = 0; pip < pips->health; pip++)
    sk_path_rounded (cr, bar.x + pip * PIP_WIDTH + PIP_BORDER / 2, bar.y, PIP_WIDTH - PIP_BORDER,
                     bar.height, PIP_BORDER);
  sk_paint_fill (cr, pips->health > 1 ? 0xffffff : 0xff6a5a, 1);
}

/* One pip for each hit that the tank can take, and under those a token for each mine it carries. */
static void
draw_gauges (SkDrawing *drawing, const SkMeleePicture *picture, int seat)
{
  const SkFighter *fighter = &picture->melee->fighters[seat];
  Pips pips = { fighter->tank.health,
                fighter->enemy != SK_ENEMY_NONE
                    ? sk_fighter_get_own_model (fighter)->armor
                    : sk_melee_get_full_health (picture->melee, fighter->tank.kind) };
  SkVector at = { fighter->tank.position.x, fighter->tank.position.y + CLEARANCE };
  SkSprite bar = { paint_pips, sk_rect_grow (get_bar (&pips), PIP_BORDER), SK_DETAILS (pips) };

  if (pips.full > 1)
    {
      sk_draw_sprite (drawing, &bar, at, 0);
      at.y += PIP_HEIGHT + TOKEN_RADIUS;
    }
  for (int mine = 0; mine < fighter->mines; mine++)
    sk_melee_pickup_draw_token (
        drawing, SK_PICKUP_MINES,
        sk_vector (at.x + (2 * mine + 1 - fighter->mines) * 1.05 * TOKEN_RADIUS, at.y),
        TOKEN_RADIUS);
}

/* The badge of a wreck, in a ring that fills until it comes back, if it does. */
static void
draw_wait (SkDrawing *drawing, const SkMeleePicture *picture, int seat)
{
  const SkTank *tank = &picture->melee->fighters[seat].tank;
  double whole =
      picture->melee->mode == SK_MELEE_FLAG ? SK_MELEE_FLAG_RESPAWN_TICKS : SK_MELEE_RESPAWN_TICKS;
  SkColor color = picture->looks[seat].color;

  sk_draw_disc (drawing, tank->position, 0.62, SK_TANK_INK, 0.7);
  if (tank->respawn > 0)
    sk_draw_arc (drawing, tank->position, 0.5, 0.14, -G_PI_2, SK_TURN * (1 - tank->respawn / whole),
                 color, 1);
  sk_draw_badge (drawing, seat, color, tank->position, 0.36);
}

/* Which tank a player will have, while they can change that. */
static void
draw_choice (SkDrawing *drawing, const SkMeleePicture *picture, int seat)
{
  const SkFighter *fighter = &picture->melee->fighters[seat];
  double usual = get_font_size (picture);
  SkTextStyle style = { sk_paint_enlarge (usual, 1.5 * usual), 0xffffff, .align = 0.5,
                        .outline = 0.16, .outline_color = SK_TANK_INK };
  /* Translators: the tank that a player drives next. */
  const char *text = fighter->next_kind == SK_TANK_SCOUT ? _ ("Next: Scout") : _ ("Next: Heavy");
  double margin = sk_text_measure (text, &style) / 2;
  SkVector at = fighter->tank.position;

  at.x = MIN (MAX (at.x, margin), SK_ARENA_WIDTH - margin);
  at.y = MIN (at.y + CLEARANCE + style.size / 2, SK_ARENA_HEIGHT - style.size / 4);
  sk_draw_text (drawing, text, at, &style);
}

static void
draw_tag (SkDrawing *drawing, const SkMeleePicture *picture, int seat)
{
  const SkSeating *seating = picture->seating;
  SkVector at = picture->melee->fighters[seat].tank.position;
  double size = get_font_size (picture);

  if (seat >= seating->setup.n_seats || seating->setup.levels[seat] != SK_LEVEL_HUMAN
      || (picture->cell_size < SMALLEST_TAGGED_CELL && !seating->is_here[seat]))
    return;

  /* Over the flag that it carries, and under the scoreboard. */
  at.y -= sk_melee_is_carrier (picture->melee, seat) ? 1.65 : 0.72;
  at.y = MAX (at.y, 1.8 * size - 0.5);
  sk_draw_name_tag (drawing, seating, seat, at, size);
}

void
sk_melee_draw_labels (SkDrawing *drawing, const SkMeleePicture *picture)
{
  const SkMelee *melee = picture->melee;

  for (int seat = 0; seat < melee->n_seats; seat++)
    if (!sk_melee_is_alive (melee, seat) && picture->seating->is_here[seat]
        && picture->ages[seat] < SK_MELEE_WRECK_SECONDS && melee->state.phase == SK_PHASE_PLAYING)
      {
        sk_draw_save (drawing);
        /* After the explosion has been seen. */
        sk_draw_fade (drawing, sk_smooth_step (0.2, 0.45, picture->ages[seat]));
        draw_wait (drawing, picture, seat);
        sk_draw_restore (drawing);
        if (melee->mode != SK_MELEE_MISSION || melee->fighters[seat].tank.respawn > 0)
          draw_choice (drawing, picture, seat);
      }

  for (int seat = 0; seat < melee->n_seats; seat++)
    if (sk_melee_is_alive (melee, seat))
      {
        draw_gauges (drawing, picture, seat);
        draw_tag (drawing, picture, seat);
      }
  for (int number = melee->n_seats; number < sk_melee_count_tanks (melee); number++)
    if (sk_melee_is_alive (melee, number))
      draw_gauges (drawing, picture, number);
}
