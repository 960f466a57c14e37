/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/scoreboard.h"

#include "core/text.h"

#include <glib/gi18n.h>

#define CLOCK SK_BATTLE_SEATS
#define PANEL_COLOR 0x161922

/* Where one panel lies, in pixels. What is in it is measured in hundredths of its height. */
typedef struct
{
  GdkRectangle area;
  double unit;
  /* Whether there is room for an emblem's badge and the ultra's name. */
  gboolean is_wide;
} Panel;

static int
count_seconds (int ticks)
{
  return (ticks + SK_TICKS_PER_SECOND - 1) / SK_TICKS_PER_SECOND;
}

static gboolean
is_sudden_death (const SkBattle *battle)
{
  return battle->is_deathmatch && battle->clock == 0
         && battle->tanks[0].score == battle->tanks[1].score;
}

char *
sk_battle_format_clock (const SkBattle *battle)
{
  int seconds = battle->is_deathmatch && !is_sudden_death (battle)
                    ? count_seconds (battle->clock)
                    : battle->tick / SK_TICKS_PER_SECOND;

  return sk_text_format_time (seconds);
}

SkTankLayout
sk_tank_scoreboard_lay_out (int width, int height, double scale)
{
  int hud_height = (int) sk_paint_enlarge (CLAMP (MIN (height / 11, width / 13), 44, 110),
                                           MIN (height / 6.5, width / 11.0));

  return sk_tank_layout_new (width, height, scale, hud_height);
}

static double
get_health (const SkTank *tank)
{
  return MIN ((double) tank->health / sk_tank_get_full_health (tank), 1);
}

void
sk_tank_scoreboard_advance (SkTankScoreboard *self, const SkBattle *battle, double seconds)
{
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    self->trails[seat] =
        MAX (self->trails[seat] - seconds * 0.25, get_health (&battle->tanks[seat]));
}

static Panel
place_panel (const SkTankLayout *layout, int which)
{
  int height = layout->hud_height - 8;
  int top = MAX ((int) (layout->origin.y - layout->cell_size * 0.4) - layout->hud_height, 0) + 4;
  int span = MIN (MAX ((int) (layout->cell_size * (SK_ARENA_WIDTH + 0.8)), 600), layout->width - 8);
  int middle = MIN (height * 3, span / 4);
  int side = MAX ((span - middle) / 2 - height / 7, 1);
  int left = (layout->width - span) / 2;
  Panel panel = { { left, top, side, height }, height / 100.0, side > height * 6 };

  if (which == CLOCK)
    panel.area = (GdkRectangle){ (layout->width - middle) / 2, top, middle, height };
  else if (which == 0)
    panel.area.x = left + span - side;
  return panel;
}

/* The bars' place in a player's panel. Seat 0's, on the right, is the mirror image of seat 1's. */
static void
get_bars (const Panel *panel, int seat, double *left, double *width)
{
  double badge = (panel->is_wide ? 104 : 14) * panel->unit;

  *width = MAX (panel->area.width - badge - 16 * panel->unit, 0);
  *left = seat == 1 ? badge : 16 * panel->unit;
}

/* Draws the back of @panel, and moves the origin to its corner until the next restore. */
static void
begin_panel (SkDrawing *drawing, const Panel *panel)
{
  SkRect back = { 0.5, 0.5, panel->area.width - 1, panel->area.height - 1 };

  sk_draw_save (drawing);
  sk_draw_translate (drawing, sk_vector (panel->area.x, panel->area.y));
  sk_draw_box (drawing, back, 20 * panel->unit, PANEL_COLOR, 0.92);
  sk_draw_outline (drawing, back, 20 * panel->unit, 1, 0xffffff, 0.16);
}

static char *
describe_ultra (const SkTank *tank, gboolean is_wide)
{
  if (tank->recharge > 0)
    /* Translators: the seconds until a tank's special weapon can be used again. */
    return g_strdup_printf (is_wide ? _ ("Ultra in %d s") : _ ("%d s"),
                            count_seconds (tank->recharge));
  if (!is_wide)
    return g_strdup (_ ("Ultra"));
  return g_strdup (tank->kind == SK_TANK_SCOUT ? _ ("Swarm ready") : _ ("Lance ready"));
}

static void
paint_badge (cairo_t *cr, gconstpointer details)
{
  int seat = *(const int *) details;

  sk_path_rounded (cr, -1, -1, 2, 2, 0.4);
  sk_paint_fill (cr, sk_seat_get_color (seat), 1);
  sk_path_emblem (cr, seat, sk_vector (0, 0), 0.7);
  sk_paint_fill (cr, sk_color_get_ink (sk_seat_get_color (seat)), 1);
}

static void
draw_badge (SkDrawing *drawing, const Panel *panel, int seat)
{
  SkSprite badge = { paint_badge, sk_rect (-1, -1, 2, 2), SK_DETAILS (seat) };
  double inset = (panel->is_wide ? 52 : 28) * panel->unit;

  sk_draw_save (drawing);
  sk_draw_translate (drawing, sk_vector (seat == 1 ? inset : panel->area.width - inset,
                                         (panel->is_wide ? 50 : 26) * panel->unit));
  sk_draw_scale (drawing, (panel->is_wide ? 36 : 14) * panel->unit);
  sk_draw_sprite (drawing, &badge, sk_vector (0, 0), 0);
  sk_draw_restore (drawing);
}

static void
letter_player (SkDrawing *drawing, const Panel *panel, int seat, const SkTank *tank,
               const char *name)
{
  g_autofree char *ultra = describe_ultra (tank, panel->is_wide);
  double unit = panel->unit;
  double indent = panel->is_wide ? 0 : 38 * unit;
  double left;
  double width;
  double taken;

  get_bars (panel, seat, &left, &width);
  taken =
      sk_draw_text (drawing, ultra, sk_vector (left + width * seat, 26 * unit),
                    &(SkTextStyle){ MAX (25 * unit, 10),
                                    tank->recharge == 0 ? SK_TANK_GOLD : 0xb4bccb, .align = seat });
  sk_draw_text (drawing, name,
                sk_vector (seat == 1 ? left + indent : left + width - indent, 25 * unit),
                &(SkTextStyle){ MAX (30 * unit, 11), 0xffffff, .align = 1 - seat,
                                .max_width = MAX (width - taken - 10 * unit - indent, 1) });
}

/* Bars are whole pixels, which cost next to nothing to fill. */
static void
draw_bar (SkDrawing *drawing, const Panel *panel, int seat, double top, double height, double share,
          SkColor color)
{
  double left;
  double width;

  get_bars (panel, seat, &left, &width);
  sk_draw_box (drawing,
               sk_rect (round (left) + (1 - seat) * (round (width) - round (width * share)),
                        round (top * panel->unit), round (width * share),
                        round (height * panel->unit)),
               0, color, 1);
}

static void
draw_player (SkDrawing *drawing, const Panel *panel, int seat, const SkTank *tank, const char *name,
             double trail)
{
  double charged = 1 - MIN ((double) tank->recharge / SK_TANK_ULTRA_TICKS, 1);
  SkColor team = sk_seat_get_color (seat);

  begin_panel (drawing, panel);
  draw_badge (drawing, panel, seat);
  letter_player (drawing, panel, seat, tank, name);
  draw_bar (drawing, panel, seat, 48, 23, 1, 0x343a4a);
  draw_bar (drawing, panel, seat, 48, 23, trail, 0xffffff);
  draw_bar (drawing, panel, seat, 48, 23, get_health (tank), team);
  draw_bar (drawing, panel, seat, 48, 7, get_health (tank), sk_tank_shade (team, 0.35));
  draw_bar (drawing, panel, seat, 77, 10, 1, 0x343a4a);
  draw_bar (drawing, panel, seat, 77, 10, charged, charged < 1 ? 0x9aa3b2 : SK_TANK_GOLD);
  sk_draw_restore (drawing);
}

static void
draw_clock (SkDrawing *drawing, const Panel *panel, const SkBattle *battle)
{
  g_autofree char *clock = sk_battle_format_clock (battle);
  g_autofree char *score =
      g_strdup_printf ("%d – %d", battle->tanks[1].score, battle->tanks[0].score);
  gboolean is_late = battle->is_deathmatch && battle->clock <= 10 * SK_TICKS_PER_SECOND;
  gboolean is_sudden = is_sudden_death (battle);
  double middle = panel->area.width / 2.0;

  begin_panel (drawing, panel);
  sk_draw_text (drawing, score, sk_vector (middle, 33 * panel->unit),
                &(SkTextStyle){ 50 * panel->unit, 0xffffff, .align = 0.5 });
  sk_draw_text (drawing, is_sudden ? _ ("Sudden death") : clock,
                sk_vector (middle, 77 * panel->unit),
                &(SkTextStyle){ (is_sudden ? 27 : 31) * panel->unit, is_late ? 0xff8a7a : 0xc8cfdc,
                                .align = 0.5 });
  sk_draw_restore (drawing);
}

void
sk_tank_scoreboard_draw (const SkTankScoreboard *self, SkDrawing *drawing,
                         const SkTankLayout *layout, const SkBattle *battle, char *const *names)
{
  Panel clock = place_panel (layout, CLOCK);

  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    {
      Panel panel = place_panel (layout, seat);

      draw_player (drawing, &panel, seat, &battle->tanks[seat], names[seat] ? names[seat] : "",
                   self->trails[seat]);
    }
  draw_clock (drawing, &clock, battle);
}
