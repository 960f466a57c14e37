/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/widget/table.h"

#include "games/tic-tac-toe/art/marks.h"
#include "playfield/compat.h"
#include "playfield/paint/layer.h"

struct _SkTicTacToeTable
{
  GtkDrawingArea parent_instance;

  SkLayer felt;
};

G_DEFINE_FINAL_TYPE (SkTicTacToeTable, sk_tic_tac_toe_table, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SkTicTacToeTable *self = SK_TIC_TAC_TOE_TABLE (area);
  g_autoptr (cairo_t) layer = sk_layer_prepare (&self->felt, width, height,
                                                gtk_widget_get_scale_factor (GTK_WIDGET (area)));

  if (layer != NULL)
    sk_tic_tac_toe_draw_table (layer, width, height,
                               adw_style_manager_get_dark (adw_style_manager_get_default ()));
  sk_layer_paint (&self->felt, cr, 0, 0);
}

static void
on_style_changed (SkTicTacToeTable *self)
{
  sk_layer_clear (&self->felt);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
sk_tic_tac_toe_table_finalize (GObject *object)
{
  sk_layer_clear (&SK_TIC_TAC_TOE_TABLE (object)->felt);
  G_OBJECT_CLASS (sk_tic_tac_toe_table_parent_class)->finalize (object);
}

static void
sk_tic_tac_toe_table_class_init (SkTicTacToeTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_tic_tac_toe_table_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
  sk_compat_add_style_sheet ("/games/skirmish/tic-tac-toe/style.css");
}

static void
sk_tic_tac_toe_table_init (SkTicTacToeTable *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (on_style_changed), self, G_CONNECT_SWAPPED);
}
