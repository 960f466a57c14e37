/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/art/scene.h"

#include "playfield/paint/effects.h"
#include "playfield/paint/layer.h"

#include <string.h>

/* The room that the board takes with its side and its shadow, in cells. */
#define SPAN 3.74
/* How far the board's face is above the middle of that room. */
#define LIFT 0.055
#define STAND_SPAN 1.25
#define NUDGE_SECONDS 0.35
#define SETTLED_SECONDS 1.6
/* The line runs past the marks at its ends. */
#define OVERSHOOT 1.43

struct SkTicTacToeScene
{
  SkTicTacToePosition position;
  char *names[2];
  gboolean is_welcome;

  /* Seconds since each mark was made or was last nudged, and since the game ended. */
  double mark_ages[SK_TIC_TAC_TOE_CELLS];
  double nudge_ages[SK_TIC_TAC_TOE_CELLS];
  double end_age;
  SkEffects *effects;

  /* What the layers were drawn for. */
  SkTicTacToeLook look;
  SkLayer board;
  SkLayer marks[2];
  SkLayer stands[2];
};

SkTicTacToeScene *
sk_tic_tac_toe_scene_new (void)
{
  SkTicTacToeScene *self = g_new0 (SkTicTacToeScene, 1);

  self->effects = sk_effects_new ();
  self->position.rules = (SkRules){ .turn = SK_NO_SEAT, .winner = SK_NO_SEAT };
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    self->mark_ages[cell] = self->nudge_ages[cell] = SETTLED_SECONDS;
  self->end_age = SETTLED_SECONDS;
  return self;
}

static void
clear_layers (SkTicTacToeScene *self)
{
  sk_layer_clear (&self->board);
  for (int seat = 0; seat < 2; seat++)
    {
      sk_layer_clear (&self->marks[seat]);
      sk_layer_clear (&self->stands[seat]);
    }
}

void
sk_tic_tac_toe_scene_free (SkTicTacToeScene *self)
{
  clear_layers (self);
  sk_effects_free (self->effects);
  g_free (self->names[0]);
  g_free (self->names[1]);
  g_free (self);
}

void
sk_tic_tac_toe_scene_set_name (SkTicTacToeScene *self, int seat, const char *name)
{
  if (g_strcmp0 (self->names[seat], name) == 0)
    return;

  g_free (self->names[seat]);
  self->names[seat] = g_strdup (name);
  sk_layer_clear (&self->stands[seat]);
}

static double
get_first_age (void)
{
  return sk_paint_wants_motion () ? 0 : SETTLED_SECONDS;
}

void
sk_tic_tac_toe_scene_show (SkTicTacToeScene *self, const SkTicTacToePosition *position,
                           gboolean is_welcome)
{
  SkCells added = sk_tic_tac_toe_get_empty (&self->position) & ~sk_tic_tac_toe_get_empty (position);

  if (memcmp (position, &self->position, sizeof *position) == 0)
    return;

  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (added & SK_CELL (cell))
      self->mark_ages[cell] = get_first_age ();
  self->end_age = position->rules.phase == SK_PHASE_OVER ? get_first_age () : SETTLED_SECONDS;
  self->position = *position;
  self->is_welcome = is_welcome;
  sk_effects_reset (self->effects);
  sk_layer_clear (&self->stands[0]);
  sk_layer_clear (&self->stands[1]);
}

void
sk_tic_tac_toe_scene_nudge (SkTicTacToeScene *self, int cell)
{
  self->nudge_ages[cell] = get_first_age ();
}

static SkCells
get_winning_cells (const SkTicTacToeScene *self)
{
  int winner = self->position.rules.winner;

  return winner != SK_NO_SEAT ? sk_tic_tac_toe_find_lines (self->position.marks[winner]) : 0;
}

/* How much of the ending has been shown, from 0 to 1. It follows the last mark. */
static double
get_ending (const SkTicTacToeScene *self)
{
  double progress = (self->end_age - SK_TIC_TAC_TOE_MARK_SECONDS) / SK_TIC_TAC_TOE_LINE_SECONDS;

  if (self->position.rules.phase != SK_PHASE_OVER || progress <= 0)
    return 0;
  return 1 - pow (1 - MIN (progress, 1), 2);
}

/* The point at @progress along @line, which runs from its first cell to its last. */
static SkVector
follow_line (SkCells line, double progress)
{
  SkVector first = sk_tic_tac_toe_get_center (g_bit_nth_lsf (line, -1));
  SkVector last = sk_tic_tac_toe_get_center (g_bit_nth_msf (line, -1));

  return sk_vector_mix (first, last, 0.5 + OVERSHOOT * (progress - 0.5));
}

/* Sets @lines to those that the winner has made, and returns how many there are. */
static int
list_winning_lines (const SkTicTacToeScene *self, SkCells lines[SK_TIC_TAC_TOE_LINES])
{
  SkCells cells = get_winning_cells (self);
  int n_lines = 0;

  for (int i = 0; i < SK_TIC_TAC_TOE_LINES; i++)
    if ((cells & sk_tic_tac_toe_lines[i]) == sk_tic_tac_toe_lines[i])
      lines[n_lines++] = sk_tic_tac_toe_lines[i];
  return n_lines;
}

static void
throw_confetti (SkTicTacToeScene *self, SkVector origin)
{
  const SkColor colors[] = { SK_TIC_TAC_TOE_GOLD, 0xffffff,
                             self->look.colors[self->position.rules.winner] };

  for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
    sk_effects_burst (self->effects, origin,
                      &(SkBurst){ .shape = SK_PARTICLE_SHARD,
                                  .count = 11,
                                  .color = colors[i],
                                  .end_color = colors[i],
                                  .size = 0.05,
                                  .life = 1.4,
                                  .speed = 4.6,
                                  .drift = { 0, -1.2 },
                                  .gravity = 2.6,
                                  .drag = 2.2 });
}

static void
add_flourish (SkTicTacToeScene *self, SkCells line)
{
  static const SkBurst sparks = {
    .shape = SK_PARTICLE_SPARK,
    .count = 3,
    .color = 0xfff3c2,
    .end_color = 0xf59a16,
    .size = 0.024,
    .life = 0.45,
    .speed = 2.6,
    .gravity = 2,
    .drag = 3,
  };
  double ending = get_ending (self);

  sk_effects_burst (self->effects, follow_line (line, ending), &sparks);
  for (int i = 0; i < SK_TIC_TAC_TOE_SIDE && ending >= 1 && self->is_welcome; i++)
    throw_confetti (self, follow_line (line, 0.15 + 0.35 * i));
}

static gboolean
grow_older (double *age, double seconds, double until)
{
  *age = MIN (*age + seconds, SETTLED_SECONDS);
  return *age < until;
}

gboolean
sk_tic_tac_toe_scene_advance (SkTicTacToeScene *self, double seconds)
{
  SkCells lines[SK_TIC_TAC_TOE_LINES];
  double ending = get_ending (self);
  gboolean is_moving = grow_older (&self->end_age, seconds, SETTLED_SECONDS);

  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    {
      is_moving |= grow_older (&self->mark_ages[cell], seconds, SK_TIC_TAC_TOE_MARK_SECONDS);
      is_moving |= grow_older (&self->nudge_ages[cell], seconds, NUDGE_SECONDS);
    }
  for (int i = list_winning_lines (self, lines) - 1; i >= 0 && get_ending (self) > ending; i--)
    add_flourish (self, lines[i]);
  return sk_effects_advance (self->effects, seconds) || is_moving;
}

/* The size of a cell, in whole pixels so that the marks' layers fall on the same ones each time. */
static int
get_unit (int width, int height)
{
  return MAX ((int) (MIN (width, height) / SPAN), 1);
}

static SkVector
get_origin (int width, int height)
{
  return sk_vector (round (width / 2.0), round (height / 2.0 - LIFT * get_unit (width, height)));
}

GdkRectangle
sk_tic_tac_toe_scene_locate (int width, int height, int cell)
{
  int unit = get_unit (width, height);
  SkVector center = sk_vector_add (get_origin (width, height),
                                   sk_vector_scale (sk_tic_tac_toe_get_center (cell), unit));

  return (GdkRectangle){ (int) (center.x - unit / 2.0), (int) (center.y - unit / 2.0), unit, unit };
}

/* Like sk_layer_prepare(), for a layer of this size in cells with the origin in its middle. */
static cairo_t *
prepare_layer (SkLayer *layer, const SkTicTacToeCanvas *canvas, double width, double height)
{
  int unit = get_unit (canvas->width, canvas->height);
  cairo_t *cr = sk_layer_prepare (layer, 2 * (int) (width * unit / 2),
                                  2 * (int) (height * unit / 2), canvas->scale_factor);

  if (cr != NULL)
    {
      cairo_translate (cr, layer->width / 2.0, layer->height / 2.0);
      cairo_scale (cr, unit, unit);
    }
  return cr;
}

/* Copies @layer to @cr, which is in pixels, with its middle at @center, which is in cells. */
static void
paint_layer (const SkLayer *layer, cairo_t *cr, const SkTicTacToeCanvas *canvas, SkVector center,
             double alpha)
{
  SkVector at = sk_vector_add (get_origin (canvas->width, canvas->height),
                               sk_vector_scale (center, get_unit (canvas->width, canvas->height)));

  cairo_set_source_surface (cr, layer->surface, round (at.x - layer->width / 2.0),
                            round (at.y - layer->height / 2.0));
  cairo_paint_with_alpha (cr, alpha);
}

static void
enter_cells (cairo_t *cr, const SkTicTacToeCanvas *canvas)
{
  SkVector origin = get_origin (canvas->width, canvas->height);
  int unit = get_unit (canvas->width, canvas->height);

  cairo_save (cr);
  cairo_translate (cr, origin.x, origin.y);
  cairo_scale (cr, unit, unit);
}

/* In pixels, because hinting would distort letters that are a fraction of a unit high. */
static void
draw_name (cairo_t *cr, const char *name, double alpha)
{
  double unit = 1;
  double unused = 0;
  double size;
  double width;

  cairo_user_to_device_distance (cr, &unit, &unused);
  size = 0.17 * unit;
  cairo_save (cr);
  cairo_scale (cr, 1 / unit, 1 / unit);
  width = sk_paint_measure_text (cr, name, size);
  size *= MIN (1, 0.95 * STAND_SPAN * unit / MAX (width, 1));
  sk_paint_color (cr, 0x000000, 0.35);
  sk_paint_text (cr, name, sk_vector (0, 0.255 * unit), size, 0.5);
  sk_paint_color (cr, 0xffffff, alpha);
  sk_paint_text (cr, name, sk_vector (0, 0.245 * unit), size, 0.5);
  cairo_restore (cr);
}

/* In two centred rows. X, who starts, has one more. */
static void
draw_spare_marks (const SkTicTacToeScene *self, cairo_t *cr, int seat)
{
  int n_spare = 5 - seat - __builtin_popcount (self->position.marks[seat]);
  int n_upper = n_spare > 3 ? (n_spare + 1) / 2 : n_spare;

  for (int i = 0; i < n_spare; i++)
    {
      SkVector place =
          i < n_upper ? sk_vector (i - (n_upper - 1) / 2.0, 0) : sk_vector (i - n_upper - 0.5, 1);

      sk_tic_tac_toe_draw_loose_mark (cr, &self->look, seat,
                                      sk_vector (0.33 * place.x, 0.62 + 0.32 * place.y),
                                      0.3 * sin (4 * i + 1), 0.38);
    }
}

/* A player's mark on its stand, ringed on their turn, with their name and their spare marks. */
static void
draw_stand (const SkTicTacToeScene *self, cairo_t *cr, int seat)
{
  const SkRules *rules = &self->position.rules;
  gboolean is_lit = rules->turn == seat || rules->winner == seat;

  draw_name (cr, self->names[seat] != NULL ? self->names[seat] : "", is_lit ? 1 : 0.8);
  draw_spare_marks (self, cr, seat);

  cairo_translate (cr, 0, -0.52);
  cairo_scale (cr, 0.66, 0.66);
  if (is_lit)
    {
      sk_path_circle (cr, sk_vector (0, 0.04), 0.85);
      for (int pass = 0; pass < 4; pass++)
        {
          sk_paint_color (cr, SK_TIC_TAC_TOE_GOLD, pass == 0 ? 1 : 0.12);
          cairo_set_line_width (cr, 0.035 + 0.045 * pass);
          cairo_stroke_preserve (cr);
        }
      cairo_new_path (cr);
    }
  sk_tic_tac_toe_draw_stand (cr, self->look.is_dark);
  sk_tic_tac_toe_draw_mark (cr, &self->look, seat, 1);
}

static void
paint_stands (SkTicTacToeScene *self, cairo_t *cr, const SkTicTacToeCanvas *canvas)
{
  double room =
      canvas->width / 2.0 / get_unit (canvas->width, canvas->height) - SK_TIC_TAC_TOE_REACH;

  for (int seat = 0; seat < 2 && room >= STAND_SPAN; seat++)
    {
      g_autoptr (cairo_t) layer = prepare_layer (&self->stands[seat], canvas, STAND_SPAN, 2.4);
      double x = SK_TIC_TAC_TOE_REACH + MIN (room / 2, 1);

      if (layer != NULL)
        draw_stand (self, layer, seat);
      paint_layer (&self->stands[seat], cr, canvas, sk_vector (seat == 0 ? -x : x, 0), 1);
    }
}

static void
prepare_layers (SkTicTacToeScene *self, const SkTicTacToeCanvas *canvas)
{
  g_autoptr (cairo_t) board = NULL;

  if (memcmp (&canvas->look, &self->look, sizeof self->look) != 0)
    clear_layers (self);
  self->look = canvas->look;

  board = prepare_layer (&self->board, canvas, SPAN, SPAN + 4 * LIFT);
  if (board != NULL)
    sk_tic_tac_toe_draw_board (board, self->look.is_dark);
  for (int seat = 0; seat < 2; seat++)
    {
      g_autoptr (cairo_t) mark = prepare_layer (&self->marks[seat], canvas, 1, 1);

      if (mark != NULL)
        sk_tic_tac_toe_draw_mark (mark, &self->look, seat, 1);
    }
}

static void
light_tiles (const SkTicTacToeScene *self, cairo_t *cr, const SkTicTacToeCanvas *canvas)
{
  SkCells winning = get_winning_cells (self);

  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (winning & SK_CELL (cell))
      {
        sk_tic_tac_toe_trace_tile (cr, cell);
        sk_paint_fill (cr, 0xffb92e, (self->look.is_dark ? 0.2 : 0.36) * get_ending (self));
      }

  if (canvas->focus_cell != SK_TIC_TAC_TOE_NO_CELL)
    {
      SkVector center = sk_tic_tac_toe_get_center (canvas->focus_cell);

      sk_path_rounded (cr, center.x - 0.435, center.y - 0.435, 0.87, 0.87, 0.05);
      sk_paint_stroke (cr, self->look.is_dark ? SK_TIC_TAC_TOE_GOLD : 0x0d6b5e, 1, 0.028);
    }
}

static void
paint_mark (const SkTicTacToeScene *self, cairo_t *cr, const SkTicTacToeCanvas *canvas, int cell)
{
  int seat = self->position.marks[0] & SK_CELL (cell) ? 0 : 1;
  double progress = self->mark_ages[cell] / SK_TIC_TAC_TOE_MARK_SECONDS;
  double unrest = MAX (0, 1 - self->nudge_ages[cell] / NUDGE_SECONDS);
  gboolean fades = (get_winning_cells (self) & SK_CELL (cell)) == 0;
  SkVector center = sk_tic_tac_toe_get_center (cell);

  center.x += 0.05 * unrest * sin (18 * unrest);
  if (progress >= 1)
    {
      paint_layer (&self->marks[seat], cr, canvas, center, 1 - fades * 0.4 * get_ending (self));
      return;
    }

  enter_cells (cr, canvas);
  cairo_translate (cr, center.x, center.y);
  sk_tic_tac_toe_draw_mark (cr, &self->look, seat, progress);
  cairo_restore (cr);
}

/* Under the marks, because a diagonal would hide one arm of each X. */
static void
draw_lines (const SkTicTacToeScene *self, cairo_t *cr)
{
  SkCells lines[SK_TIC_TAC_TOE_LINES];
  double ending = get_ending (self);

  for (int i = list_winning_lines (self, lines) - 1; i >= 0 && ending > 0; i--)
    sk_tic_tac_toe_draw_line (cr, follow_line (lines[i], 0), follow_line (lines[i], ending));
}

static void
draw_glints (const SkTicTacToeScene *self, cairo_t *cr)
{
  SkCells lines[SK_TIC_TAC_TOE_LINES];
  double ending = get_ending (self);
  double radius = 0.4 * sin (G_PI * self->end_age / SETTLED_SECONDS);

  for (int i = list_winning_lines (self, lines) - 1; i >= 0 && ending > 0 && radius > 0.01; i--)
    sk_tic_tac_toe_draw_glint (cr, follow_line (lines[i], ending), radius);
}

void
sk_tic_tac_toe_scene_draw (SkTicTacToeScene *self, cairo_t *cr, const SkTicTacToeCanvas *canvas)
{
  SkCells empty = sk_tic_tac_toe_get_empty (&self->position);
  int turn = self->position.rules.turn;

  prepare_layers (self, canvas);
  paint_stands (self, cr, canvas);
  paint_layer (&self->board, cr, canvas, sk_vector (0, 0), 1);
  enter_cells (cr, canvas);
  light_tiles (self, cr, canvas);
  draw_lines (self, cr);
  cairo_restore (cr);

  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if ((empty & SK_CELL (cell)) == 0)
      paint_mark (self, cr, canvas, cell);
    else if (cell == canvas->preview_cell && turn != SK_NO_SEAT)
      paint_layer (&self->marks[turn], cr, canvas, sk_tic_tac_toe_get_center (cell), 0.26);

  enter_cells (cr, canvas);
  draw_glints (self, cr);
  sk_effects_draw (self->effects, cr);
  cairo_restore (cr);
}
