/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/widget/map.h"

#include "games/battleship/art/shot-animation.h"
#include "games/battleship/widget/map-input.h"
#include "playfield/paint/layer.h"

struct _SkMap
{
  GtkDrawingArea parent_instance;

  SkBoard board;
  SkMapStyle style;
  gboolean is_hostile;
  SkShip held;
  gboolean held_fits;

  int cursor;
  SkMapInput input;

  /* The empty sea, and the sea with all that stands still on it. */
  SkLayer sea;
  SkLayer still;
  SkShotAnimation *animation;
  guint tick;
  gint64 frame_time;
};

enum
{
  SIGNAL_CURSOR_MOVED,
  SIGNAL_DRAGGED,
  SIGNAL_ACTIVATED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkMap, sk_map, GTK_TYPE_DRAWING_AREA)

SkGrid
sk_map_get_grid (SkMap *self)
{
  return sk_grid_fit (self->board.fleet.side, gtk_widget_get_width (GTK_WIDGET (self)),
                      gtk_widget_get_height (GTK_WIDGET (self)));
}

static void
redraw (SkMap *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
redraw_still (SkMap *self)
{
  sk_layer_clear (&self->still);
  redraw (self);
}

static void
prepare_layers (SkMap *self, const SkGrid *grid, int width, int height)
{
  int scale_factor = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  g_autoptr (cairo_t) sea = sk_layer_prepare (&self->sea, width, height, scale_factor);
  g_autoptr (cairo_t) still = sk_layer_prepare (&self->still, width, height, scale_factor);

  if (sea != NULL)
    sk_board_draw_sea (sea, grid, self->is_hostile);
  if (still != NULL)
    {
      sk_layer_paint (&self->sea, still, 0, 0);
      sk_board_draw (still, grid, &self->board, sk_shot_animation_get_sinking (self->animation));
    }
}

static void
draw_frame (SkMap *self, cairo_t *cr, const SkGrid *grid)
{
  double size = grid->pitch * grid->side;
  gboolean is_lit = self->style == SK_MAP_AIMING || self->style == SK_MAP_THREATENED;

  sk_path_rounded (cr, grid->origin.x, grid->origin.y, size, size, 2);
  if (self->style == SK_MAP_DIMMED)
    {
      sk_paint_color (cr, 0x061423, 0.55);
      cairo_fill_preserve (cr);
    }
  sk_paint_stroke (cr,
                   self->style == SK_MAP_AIMING ? 0xffd257
                   : is_lit                     ? 0xff8a70
                                                : 0x4d7796,
                   1, is_lit ? 3 : 1.5);
}

static gboolean
shows_cursor (SkMap *self)
{
  if (self->held.is_placed || self->input.is_thumbnail || self->style == SK_MAP_DIMMED)
    return FALSE;
  return self->input.is_hovered || gtk_widget_is_focus (GTK_WIDGET (self));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  SkMap *self = SK_MAP (area);
  SkGrid grid = sk_map_get_grid (self);
  SkVector shake = sk_shot_animation_get_shake (self->animation);

  prepare_layers (self, &grid, width, height);
  cairo_translate (cr, round (shake.x), round (shake.y));
  sk_layer_paint (&self->still, cr, 0, 0);
  draw_frame (self, cr, &grid);
  if (self->held.is_placed)
    sk_board_draw_held (cr, &grid, &self->held, self->held_fits);
  if (shows_cursor (self))
    sk_board_draw_cursor (cr, &grid, self->cursor,
                          self->style == SK_MAP_AIMING
                              && !sk_board_is_shot (&self->board, self->cursor));
  sk_shot_animation_draw (self->animation, cr, &grid);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  SkMap *self = SK_MAP (widget);
  gint64 now = MAX (gdk_frame_clock_get_frame_time (clock), self->frame_time);
  int sinking = sk_shot_animation_get_sinking (self->animation);

  if (!sk_shot_animation_advance (self->animation,
                                  (now - self->frame_time) / (double) G_USEC_PER_SEC))
    self->tick = 0;
  self->frame_time = now;
  if (sinking != sk_shot_animation_get_sinking (self->animation))
    redraw_still (self);
  redraw (self);
  return self->tick != 0;
}

static void
animate (SkMap *self)
{
  if (self->tick != 0 || !sk_paint_wants_motion ())
    return;

  self->frame_time = g_get_monotonic_time ();
  self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
on_text_size_changed (SkMap *self)
{
  sk_layer_clear (&self->sea);
  sk_layer_clear (&self->still);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
sk_map_finalize (GObject *object)
{
  SkMap *self = SK_MAP (object);

  sk_layer_clear (&self->sea);
  sk_layer_clear (&self->still);
  sk_shot_animation_free (self->animation);
  G_OBJECT_CLASS (sk_map_parent_class)->finalize (object);
}

static void
sk_map_class_init (SkMapClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_map_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);

  signals[SIGNAL_CURSOR_MOVED] =
      g_signal_new ("cursor-moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_DRAGGED] = g_signal_new ("dragged", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_ACTIVATED] = g_signal_new ("activated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                            NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
sk_map_init (SkMap *self)
{
  self->animation = sk_shot_animation_new ();
  sk_map_reset (self);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  sk_map_input_attach (&self->input, self);
  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-xft-dpi",
                           G_CALLBACK (on_text_size_changed), self, G_CONNECT_SWAPPED);
}

void
sk_map_set_hostile (SkMap *self)
{
  self->is_hostile = TRUE;
}

void
sk_map_reset (SkMap *self)
{
  SkFleet none = { .side = self->board.fleet.side > 0 ? self->board.fleet.side : 10 };

  self->board = sk_board_new (&none);
  self->held.is_placed = FALSE;
  self->cursor = 0;
  sk_shot_animation_reset (self->animation);
  redraw_still (self);
}

void
sk_map_set_board (SkMap *self, const SkBoard *board)
{
  if (board->fleet.side != self->board.fleet.side)
    {
      sk_map_reset (self);
      sk_layer_clear (&self->sea);
    }
  if (sk_board_look_alike (board, &self->board))
    return;

  self->board = *board;
  sk_shot_animation_settle (self->animation);
  redraw_still (self);
}

const SkBoard *
sk_map_get_board (SkMap *self)
{
  return &self->board;
}

void
sk_map_set_style (SkMap *self, SkMapStyle style)
{
  if (self->style != style)
    redraw (self);
  self->style = style;
}

void
sk_map_set_thumbnail (SkMap *self, gboolean is_thumbnail)
{
  self->input.is_thumbnail = is_thumbnail;
}

void
sk_map_hold_ship (SkMap *self, const SkShip *ship, gboolean fits)
{
  self->held = ship != NULL ? *ship : (SkShip){ 0 };
  self->held_fits = fits;
  redraw (self);
}

int
sk_map_get_cursor (SkMap *self)
{
  return self->cursor;
}

void
sk_map_set_cursor (SkMap *self, int cell)
{
  cell = CLAMP (cell, 0, sk_board_count_cells (&self->board) - 1);
  if (cell == self->cursor)
    return;

  self->cursor = cell;
  redraw (self);
  g_signal_emit (self, signals[SIGNAL_CURSOR_MOVED], 0);
}

void
sk_map_flash_gun (SkMap *self)
{
  SkGrid grid = sk_map_get_grid (self);

  if (sk_shot_animation_flash_gun (self->animation, &grid, &self->board, self->is_hostile))
    animate (self);
}

void
sk_map_launch (SkMap *self, int cell)
{
  SkGrid grid = sk_map_get_grid (self);

  sk_shot_animation_launch (self->animation, &grid, cell, SK_SHELL_FLIGHT / 1000.0,
                            self->is_hostile);
  animate (self);
}

void
sk_map_strike (SkMap *self)
{
  SkGrid grid = sk_map_get_grid (self);

  if (self->board.last_shot == SK_NO_CELL)
    return;

  sk_shot_animation_strike (self->animation, &grid, &self->board, self->is_hostile);
  redraw_still (self);
  animate (self);
}
