/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/ultimate/widget/board.h"

#include "games/tic-tac-toe/art/picture.h"
#include "games/tic-tac-toe/ultimate/art/small-boards.h"
#include "games/tic-tac-toe/widget/board.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define SMALLEST_SIZE 200
#define ALARM_SECONDS 0.5
#define CENTRE_CELL 4

struct _SkUltimateBoard
{
  SkGridView parent_instance;

  /* The large board is a classic game. */
  SkTicTacToePicture *picture;
  SkSmallBoards small;
};

G_DEFINE_FINAL_TYPE (SkUltimateBoard, sk_ultimate_board, SK_TYPE_GRID_VIEW)

char *
sk_ultimate_name_square (int square)
{
  /* Translators: a small board and a square in it, each such as "Top left" or "Centre". */
  return g_strdup_printf (_ ("%s board, %s"),
                          sk_tic_tac_toe_get_cell_title (sk_ultimate_get_board (square)),
                          sk_tic_tac_toe_get_cell_title (sk_ultimate_get_cell (square)));
}

static void
name_cursor (SkUltimateBoard *self)
{
  const SkUltimate *position = &self->small.position;
  int square = sk_grid_view_get_cursor (SK_GRID_VIEW (self));
  SkCells board = SK_CELL (sk_ultimate_get_board (square));
  int owner = sk_ultimate_get_owner (position, square);
  const char *content = owner == SK_NO_SEAT ? _ ("free") : owner == 0 ? "X" : "O";
  g_autofree char *name = sk_ultimate_name_square (square);
  g_autofree char *label = NULL;

  if (position->large.marks[0] & board)
    content = _ ("won by X");
  else if (position->large.marks[1] & board)
    content = _ ("won by O");
  label = g_strdup_printf (C_ ("square", "%s: %s"), name, content);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void
sk_ultimate_board_draw (SkCanvas *canvas, SkDrawing *drawing)
{
  SkUltimateBoard *self = SK_ULTIMATE_BOARD (canvas);
  SkGridView *grid = SK_GRID_VIEW (canvas);
  SkSmallBoards small = self->small;
  SkTicTacToeLayout layout = {
    .width = sk_drawing_get_width (drawing),
    .height = sk_drawing_get_height (drawing),
    .look = sk_tic_tac_toe_look_new (SK_TIC_TAC_TOE_DEFAULT_COLOR,
                                     adw_style_manager_get_dark (adw_style_manager_get_default ())),
    .preview_cell = SK_NO_CELL,
    .focus_cell = SK_NO_CELL,
  };

  if (sk_grid_view_shows_cursor (grid) && small.position.large.state.turn != SK_NO_SEAT)
    small.cursor = sk_grid_view_get_cursor (grid);
  sk_tic_tac_toe_layout_enter (&layout, drawing);
  sk_tic_tac_toe_picture_draw_board (self->picture, drawing, &layout);
  sk_small_boards_draw (&small, drawing, &layout.look);
  sk_tic_tac_toe_picture_draw_marks (self->picture, drawing, &layout);
}

static gboolean
sk_ultimate_board_advance (SkCanvas *canvas, double seconds)
{
  SkUltimateBoard *self = SK_ULTIMATE_BOARD (canvas);
  SkSmallBoards *small = &self->small;

  small->progress = MIN (small->progress + seconds / SK_TIC_TAC_TOE_MARK_SECONDS, 1);
  small->alarm = MAX (small->alarm - seconds / ALARM_SECONDS, 0);
  return sk_tic_tac_toe_picture_advance (self->picture, seconds) || small->progress < 1
         || small->alarm > 0;
}

static SkGrid
sk_ultimate_board_get_grid (SkGridView *view)
{
  GdkRectangle corner = sk_tic_tac_toe_locate (gtk_widget_get_width (GTK_WIDGET (view)),
                                               gtk_widget_get_height (GTK_WIDGET (view)), 0);

  return (SkGrid){ { corner.x, corner.y }, corner.width / 3.0, .side = SK_ULTIMATE_SIDE };
}

static void
sk_ultimate_board_finalize (GObject *object)
{
  sk_tic_tac_toe_picture_free (SK_ULTIMATE_BOARD (object)->picture);
  G_OBJECT_CLASS (sk_ultimate_board_parent_class)->finalize (object);
}

static void
sk_ultimate_board_class_init (SkUltimateBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_ultimate_board_finalize;
  SK_CANVAS_CLASS (klass)->draw = sk_ultimate_board_draw;
  SK_CANVAS_CLASS (klass)->advance = sk_ultimate_board_advance;
  SK_GRID_VIEW_CLASS (klass)->get_grid = sk_ultimate_board_get_grid;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sk_ultimate_board_init (SkUltimateBoard *self)
{
  self->picture = sk_tic_tac_toe_picture_new ();
  sk_tic_tac_toe_picture_set_color (self->picture, SK_TIC_TAC_TOE_DEFAULT_COLOR);
  self->small = sk_small_boards_new ();
  gtk_widget_set_size_request (GTK_WIDGET (self), SMALLEST_SIZE, SMALLEST_SIZE);
  g_signal_connect (self, "cursor-moved", G_CALLBACK (name_cursor), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void
sk_ultimate_board_set_names (SkUltimateBoard *self, char *const names[2])
{
  for (int seat = 0; seat < 2; seat++)
    sk_tic_tac_toe_picture_set_name (self->picture, seat, names[seat]);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* With keys or a gamepad, most moves would begin with the way to the board. */
static void
bring_cursor (SkUltimateBoard *self)
{
  const SkUltimate *position = &self->small.position;
  SkGridView *grid = SK_GRID_VIEW (self);
  int board = position->last == SK_NO_CELL ? CENTRE_CELL : position->next;
  SkCells empty;

  if (board == SK_ANY_BOARD || board == sk_ultimate_get_board (sk_grid_view_get_cursor (grid)))
    return;

  empty = SK_ALL_CELLS & ~(position->marks[board][0] | position->marks[board][1]);
  if (empty != 0)
    sk_grid_view_set_cursor (grid, sk_ultimate_get_square (board, empty & SK_CELL (CENTRE_CELL)
                                                                      ? CENTRE_CELL
                                                                      : __builtin_ctz (empty)));
}

void
sk_ultimate_board_show (SkUltimateBoard *self, const SkUltimate *position, gboolean is_open,
                        gboolean is_welcome)
{
  gboolean is_news = position->last != self->small.position.last;
  gboolean opens = is_open && (is_news || !self->small.previews);

  if (is_news)
    self->small.progress = sk_paint_wants_motion () ? 0 : 1;
  self->small.position = *position;
  self->small.previews = is_open;
  if (opens)
    bring_cursor (self);
  name_cursor (self);
  sk_tic_tac_toe_picture_show (self->picture, &position->large, is_welcome);
  sk_canvas_animate (SK_CANVAS (self));
}

void
sk_ultimate_board_show_hint (SkUltimateBoard *self, int square)
{
  self->small.hint = square;
  if (square != SK_NO_CELL)
    sk_grid_view_set_cursor (SK_GRID_VIEW (self), square);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sk_ultimate_board_point_out (SkUltimateBoard *self)
{
  self->small.alarm = sk_paint_wants_motion () ? 1 : 0;
  sk_canvas_animate (SK_CANVAS (self));
}
