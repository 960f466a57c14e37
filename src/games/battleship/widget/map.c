/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/widget/map.h"

#include "games/battleship/art/shot-animation.h"

struct _SkMap
{
  SkGridView parent_instance;

  SkBoard board;
  SkMapStyle style;
  gboolean is_hostile;
  SkShip held;
  gboolean held_fits;
  SkSalvo sights;
  const SkReview *review;
  int review_turn;

  SkShotAnimation *animation;
};

G_DEFINE_FINAL_TYPE (SkMap, sk_map, SK_TYPE_GRID_VIEW)

static SkGrid
get_grid (SkMap *self)
{
  return sk_grid_fit (self->board.fleet.side, gtk_widget_get_width (GTK_WIDGET (self)),
                      gtk_widget_get_height (GTK_WIDGET (self)));
}

static SkGrid
sk_map_get_grid (SkGridView *view)
{
  return get_grid (SK_MAP (view));
}

static void
redraw (SkMap *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_frame (SkMap *self, SkDrawing *drawing, const SkGrid *grid)
{
  if (self->style == SK_MAP_DIMMED)
    {
      sk_grid_enter (grid, drawing);
      sk_draw_fill (drawing, 0x061423, 0.55);
      sk_draw_restore (drawing);
    }
  if (self->style == SK_MAP_AIMING || self->style == SK_MAP_THREATENED)
    sk_board_draw_frame (drawing, grid, 3, self->style == SK_MAP_AIMING ? SK_AMBER : 0xff8a70);
  else
    sk_board_draw_frame (drawing, grid, 1.5, 0x4d7796);
}

static gboolean
shows_cursor (SkMap *self)
{
  return !self->held.is_placed && self->style != SK_MAP_DIMMED
         && sk_grid_view_shows_cursor (SK_GRID_VIEW (self));
}

static void
sk_map_draw (SkCanvas *canvas, SkDrawing *drawing)
{
  SkMap *self = SK_MAP (canvas);
  SkGrid grid = get_grid (self);
  int cursor = sk_grid_view_get_cursor (SK_GRID_VIEW (self));

  sk_draw_translate (drawing, sk_shot_animation_get_shake (self->animation));
  sk_board_draw_sea (drawing, &grid, self->is_hostile);
  sk_board_draw (drawing, &grid, &self->board, sk_shot_animation_get_sinking (self->animation));
  draw_frame (self, drawing, &grid);
  if (self->review != NULL)
    sk_review_draw_odds (drawing, &grid, &self->review->turns[self->review_turn],
                         &self->review->target);
  if (self->sights.n_shots > 0)
    sk_board_draw_sights (drawing, &grid, &self->sights, SK_AMBER);
  if (self->held.is_placed)
    sk_board_draw_held (drawing, &grid, &self->held, self->held_fits);
  if (shows_cursor (self))
    sk_board_draw_cursor (drawing, &grid, cursor,
                          self->style == SK_MAP_AIMING && !sk_board_is_shot (&self->board, cursor));
  sk_shot_animation_draw (self->animation, drawing, &grid);
}

static gboolean
sk_map_advance (SkCanvas *canvas, double seconds)
{
  return sk_shot_animation_advance (SK_MAP (canvas)->animation, seconds);
}

static void
animate (SkMap *self)
{
  if (sk_paint_wants_motion ())
    sk_canvas_animate (SK_CANVAS (self));
}

static void
sk_map_finalize (GObject *object)
{
  sk_shot_animation_free (SK_MAP (object)->animation);
  G_OBJECT_CLASS (sk_map_parent_class)->finalize (object);
}

static void
sk_map_class_init (SkMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_map_finalize;
  SK_CANVAS_CLASS (klass)->draw = sk_map_draw;
  SK_CANVAS_CLASS (klass)->advance = sk_map_advance;
  SK_GRID_VIEW_CLASS (klass)->get_grid = sk_map_get_grid;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sk_map_init (SkMap *self)
{
  self->animation = sk_shot_animation_new ();
  sk_map_reset (self);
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
  self->sights.n_shots = 0;
  self->review = NULL;
  sk_grid_view_reset_cursor (SK_GRID_VIEW (self));
  sk_shot_animation_reset (self->animation);
  redraw (self);
}

void
sk_map_set_board (SkMap *self, const SkBoard *board)
{
  if (board->fleet.side != self->board.fleet.side)
    sk_map_reset (self);
  if (sk_board_look_alike (board, &self->board))
    return;

  self->board = *board;
  sk_shot_animation_settle (self->animation);
  redraw (self);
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
sk_map_hold_ship (SkMap *self, const SkShip *ship, gboolean fits)
{
  self->held = ship != NULL ? *ship : (SkShip){ 0 };
  self->held_fits = fits;
  redraw (self);
}

void
sk_map_set_sights (SkMap *self, const SkSalvo *salvo)
{
  self->sights = *salvo;
  redraw (self);
}

void
sk_map_show_odds (SkMap *self, const SkReview *review, int turn)
{
  sk_map_set_board (self, &review->turns[turn].known);
  self->review = review;
  self->review_turn = turn;
  redraw (self);
}

void
sk_map_flash_gun (SkMap *self)
{
  SkGrid grid = get_grid (self);

  if (sk_shot_animation_flash_gun (self->animation, &grid, &self->board, self->is_hostile))
    animate (self);
}

void
sk_map_launch (SkMap *self, const SkSalvo *salvo)
{
  SkGrid grid = get_grid (self);

  sk_shot_animation_launch (self->animation, &grid, salvo, SK_SHELL_FLIGHT / 1000.0,
                            self->is_hostile);
  animate (self);
}

void
sk_map_strike (SkMap *self)
{
  SkGrid grid = get_grid (self);

  if (self->board.last_shot == SK_NO_CELL)
    return;

  sk_shot_animation_strike (self->animation, &grid, &self->board, self->is_hostile);
  redraw (self);
  animate (self);
}
