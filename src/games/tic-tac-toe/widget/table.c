/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/widget/table.h"

#include "games/tic-tac-toe/art/board-art.h"
#include "playfield/compat.h"

struct _SkTicTacToeTable
{
  SkCanvas parent_instance;
};

G_DEFINE_FINAL_TYPE (SkTicTacToeTable, sk_tic_tac_toe_table, SK_TYPE_CANVAS)

static void
sk_tic_tac_toe_table_draw (SkCanvas *canvas, SkDrawing *drawing)
{
  sk_tic_tac_toe_draw_table (drawing,
                             adw_style_manager_get_dark (adw_style_manager_get_default ()));
}

static void
sk_tic_tac_toe_table_class_init (SkTicTacToeTableClass *klass)
{
  SK_CANVAS_CLASS (klass)->draw = sk_tic_tac_toe_table_draw;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
  sk_compat_add_style_sheet ("/games/skirmish/tic-tac-toe/style.css");
}

static void
sk_tic_tac_toe_table_init (SkTicTacToeTable *self)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
