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

void
sk_tank_scoreboard_clear (SkTankScoreboard *self)
{
  for (int i = 0; i <= CLOCK; i++)
    {
      sk_layer_clear (&self->panels[i]);
      g_clear_pointer (&self->captions[i], g_free);
    }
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

/* A context for drawing the panel anew, or NULL if it already says @caption, which is taken. */
static cairo_t *
begin_panel (SkTankScoreboard *self, int which, const Panel *panel, int scale, char *caption)
{
  cairo_t *cr;

  if (g_strcmp0 (caption, self->captions[which]) != 0)
    sk_layer_clear (&self->panels[which]);
  g_free (self->captions[which]);
  self->captions[which] = caption;

  cr = sk_layer_prepare (&self->panels[which], panel->area.width, panel->area.height, scale);
  if (cr == NULL)
    return NULL;

  sk_path_rounded (cr, 0.5, 0.5, panel->area.width - 1, panel->area.height - 1, 20 * panel->unit);
  sk_paint_color (cr, PANEL_COLOR, 0.92);
  cairo_fill_preserve (cr);
  sk_paint_stroke (cr, 0xffffff, 0.16, 1);
  return cr;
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
draw_badge (cairo_t *cr, int seat, SkVector center, double radius)
{
  sk_path_rounded (cr, center.x - radius, center.y - radius, 2 * radius, 2 * radius, radius * 0.4);
  sk_paint_fill (cr, sk_tank_theme_get_team (seat), 1);
  sk_tank_path_emblem (cr, seat, center, radius * 0.6);
  sk_paint_fill (cr, 0xffffff, 1);
}

/* As much of @text as fits @room, which is measured by drawing it out of sight. */
static char *
shorten (cairo_t *cr, const char *text, double size, double room)
{
  char *shortened = g_strdup (text);
  glong length = g_utf8_strlen (text, -1);

  while (length > 1)
    {
      double width = sk_paint_measure_text (cr, shortened, size);

      if (width <= MAX (room, 0))
        break;
      length = CLAMP ((glong) (length * room / width), 1, length - 1);
      g_free (shortened);
      shortened =
          g_strdup_printf ("%.*s…", (int) (g_utf8_offset_to_pointer (text, length) - text), text);
    }
  return shortened;
}

static void
letter_player (cairo_t *cr, const Panel *panel, int seat, const char *name, const char *ultra,
               gboolean is_ready)
{
  double unit = panel->unit;
  double badge = panel->is_wide ? 36 * unit : 14 * unit;
  double indent = panel->is_wide ? 0 : 38 * unit;
  double inset = panel->is_wide ? 52 * unit : 28 * unit;
  double left;
  double width;
  double taken;
  g_autofree char *shortened = NULL;

  get_bars (panel, seat, &left, &width);
  draw_badge (
      cr, seat,
      sk_vector (seat == 1 ? inset : panel->area.width - inset, (panel->is_wide ? 50 : 26) * unit),
      badge);
  sk_paint_color (cr, is_ready ? SK_TANK_GOLD : 0xb4bccb, 1);
  taken = 10 * unit
          + sk_paint_text (cr, ultra, sk_vector (left + width * seat, 26 * unit),
                           MAX (25 * unit, 10), seat);

  shortened = shorten (cr, name, MAX (30 * unit, 11), width - taken - indent);
  sk_paint_color (cr, 0xffffff, 1);
  sk_paint_text (cr, shortened,
                 sk_vector (seat == 1 ? left + indent : left + width - indent, 25 * unit),
                 MAX (30 * unit, 11), 1 - seat);
}

/* Bars are whole pixels, which cost next to nothing to fill. */
static void
draw_bar (cairo_t *cr, const Panel *panel, int seat, double top, double height, double share,
          SkColor color)
{
  double left;
  double width;

  get_bars (panel, seat, &left, &width);
  sk_paint_box (cr,
                panel->area.x + round (left) + (1 - seat) * (round (width) - round (width * share)),
                panel->area.y + round (top * panel->unit), round (width * share),
                round (height * panel->unit), color);
}

static void
draw_player (SkTankScoreboard *self, cairo_t *cr, const SkTankLayout *layout, int seat,
             const SkTank *tank, const char *name)
{
  Panel panel = place_panel (layout, seat);
  g_autofree char *ultra = describe_ultra (tank, panel.is_wide);
  g_autoptr (cairo_t) lettering =
      begin_panel (self, seat, &panel, layout->scale_factor, g_strconcat (name, "\n", ultra, NULL));
  double charged = 1 - MIN ((double) tank->recharge / SK_TANK_ULTRA_TICKS, 1);
  SkColor team = sk_tank_theme_get_team (seat);

  if (lettering != NULL)
    letter_player (lettering, &panel, seat, name, ultra, tank->recharge == 0);
  sk_layer_paint (&self->panels[seat], cr, panel.area.x, panel.area.y);

  draw_bar (cr, &panel, seat, 48, 23, 1, 0x343a4a);
  draw_bar (cr, &panel, seat, 48, 23, self->trails[seat], 0xffffff);
  draw_bar (cr, &panel, seat, 48, 23, get_health (tank), team);
  draw_bar (cr, &panel, seat, 48, 7, get_health (tank), sk_tank_shade (team, 0.35));
  draw_bar (cr, &panel, seat, 77, 10, 1, 0x343a4a);
  draw_bar (cr, &panel, seat, 77, 10, charged, charged < 1 ? 0x9aa3b2 : SK_TANK_GOLD);
}

static void
draw_clock (SkTankScoreboard *self, cairo_t *cr, const SkTankLayout *layout, const SkBattle *battle)
{
  Panel panel = place_panel (layout, CLOCK);
  g_autofree char *clock = sk_battle_format_clock (battle);
  g_autofree char *score =
      g_strdup_printf ("%d – %d", battle->tanks[1].score, battle->tanks[0].score);
  g_autoptr (cairo_t) lettering = begin_panel (self, CLOCK, &panel, layout->scale_factor,
                                               g_strconcat (score, "\n", clock, NULL));
  gboolean is_late = battle->is_deathmatch && battle->clock <= 10 * SK_TICKS_PER_SECOND;
  gboolean is_sudden = is_sudden_death (battle);
  double middle = panel.area.width / 2.0;

  if (lettering != NULL)
    {
      sk_paint_color (lettering, 0xffffff, 1);
      sk_paint_text (lettering, score, sk_vector (middle, 33 * panel.unit), 50 * panel.unit, 0.5);
      sk_paint_color (lettering, is_late ? 0xff8a7a : 0xc8cfdc, 1);
      sk_paint_text (lettering, is_sudden ? _ ("Sudden death") : clock,
                     sk_vector (middle, 77 * panel.unit), (is_sudden ? 27 : 31) * panel.unit, 0.5);
    }
  sk_layer_paint (&self->panels[CLOCK], cr, panel.area.x, panel.area.y);
}

void
sk_tank_scoreboard_draw (SkTankScoreboard *self, cairo_t *cr, const SkTankLayout *layout,
                         const SkBattle *battle, char *const *names)
{
  for (int seat = 0; seat < SK_BATTLE_SEATS; seat++)
    draw_player (self, cr, layout, seat, &battle->tanks[seat], names[seat] ? names[seat] : "");
  draw_clock (self, cr, layout, battle);
}
