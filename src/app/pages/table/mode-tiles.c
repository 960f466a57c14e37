/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/table/mode-tiles.h"

#include "app/pages/table/party-modes.h"
#include "app/widgets/columns.h"
#include "app/widgets/cover.h"
#include "app/widgets/parts.h"
#include "core/object.h"
#include "games/game-uis.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

#define TILE_WIDTH 80
#define PICTURE_HEIGHT 64
#define MOST_ACROSS 11

typedef struct
{
  GtkToggleButton *button;
  const SkGame *game;
  const SkMode *mode;
} Tile;

struct _SkModeTiles
{
  AdwBin parent_instance;

  SkTableModel *table;
  GArray *tiles;
};

G_DEFINE_FINAL_TYPE (SkModeTiles, sk_mode_tiles, ADW_TYPE_BIN)

/* It is the host that changes the mode, and it may refuse. */
static void
update (SkModeTiles *self)
{
  const SkTableEvent *table = sk_table_model_get_table (self->table);

  for (guint i = 0; table != NULL && i < self->tiles->len; i++)
    {
      const Tile *tile = &g_array_index (self->tiles, Tile, i);

      gtk_toggle_button_set_active (tile->button, tile->mode == table->setup.mode);
    }
}

static void
on_clicked (SkModeTiles *self, GtkToggleButton *button)
{
  const Tile *tile = &g_array_index (self->tiles, Tile, 0);
  SkSetup setup;

  while (tile->button != button)
    tile++;
  setup = sk_party_recall_setup (tile->game, tile->mode);
  sk_table_model_set_up (self->table, &setup);
  update (self);
}

static GtkWidget *
create_label (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, "wrap",
                       TRUE, "lines", 2, "justify", GTK_JUSTIFY_CENTER, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

static GtkWidget *
create_tile (SkModeTiles *self, const SkGameUi *ui, const SkMode *mode)
{
  GtkWidget *cover = g_object_new (SK_TYPE_COVER, "content-height", PICTURE_HEIGHT, "overflow",
                                   GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "focus-on-click", FALSE, NULL);
  GtkWidget *title = create_label (_ (mode->title), "mode");
  const Tile tile = { GTK_TOGGLE_BUTTON (button), ui->game, mode };

  sk_cover_set_mode (SK_COVER (cover), ui, mode);
  gtk_widget_set_vexpand (title, TRUE);
  gtk_widget_set_vexpand (button, FALSE);
  gtk_widget_add_css_class (cover, "thumbnail");
  gtk_box_append (GTK_BOX (content), cover);
  gtk_box_append (GTK_BOX (content), title);
  gtk_box_append (GTK_BOX (content), create_label (_ (ui->game->title), "game"));
  gtk_widget_add_css_class (button, "mode-tile");
  sk_widget_set_name (button, _ (mode->title));
  sk_compat_set_description (button, _ (mode->summary));
  sk_signal_follow (button, "clicked", on_clicked, self);
  g_array_append_val (self->tiles, tile);
  return button;
}

static void
sk_mode_tiles_finalize (GObject *object)
{
  g_array_unref (SK_MODE_TILES (object)->tiles);
  G_OBJECT_CLASS (sk_mode_tiles_parent_class)->finalize (object);
}

static void
sk_mode_tiles_class_init (SkModeTilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_mode_tiles_finalize;
}

static void
sk_mode_tiles_init (SkModeTiles *self)
{
  self->tiles = g_array_new (FALSE, FALSE, sizeof (Tile));
}

GtkWidget *
sk_mode_tiles_new (SkTableModel *table, SkClient *client)
{
  SkColumns *columns = sk_columns_new (TILE_WIDTH, MOST_ACROSS, 6);
  SkModeTiles *self = g_object_new (SK_TYPE_MODE_TILES, "child", columns, NULL);

  self->table = table;
  for (const SkGameUi *const *ui = sk_game_uis; *ui != NULL; ui++)
    for (const SkMode *mode = (*ui)->game->modes; mode < (*ui)->game->modes + (*ui)->game->n_modes;
         mode++)
      if (mode->is_new && sk_client_has_mode (client, (*ui)->game, mode))
        sk_columns_append (columns, create_tile (self, *ui, mode));
  sk_signal_follow (table, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
