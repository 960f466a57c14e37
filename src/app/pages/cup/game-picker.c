/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/game-picker.h"

#include "app/pages/cup/cells.h"
#include "app/widgets/chooser.h"
#include "app/widgets/columns.h"
#include "app/widgets/cover.h"
#include "app/widgets/parts.h"
#include "core/object.h"
#include "core/text.h"
#include "games/game-uis.h"
#include "games/games.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

#define TILE_WIDTH 84
#define PICTURE_HEIGHT 56

/* One picture: a game in a cup for two, and a mode in an all-play cup. */
typedef struct
{
  SkCupGamePicker *picker;
  const char *title;
  /* Of SkSetup: each mode, and each length of a match. */
  GArray *variants;
  GtkToggleButton *tile;
  GtkLabel *badge;
  /* Its line in the list, which is there whether it is chosen or not. */
  GtkWidget *row;
  /* NULL if there is only one. */
  SkChooser *variant;
  GtkWidget *earlier_button;
  GtkWidget *later_button;
} Item;

struct _SkCupGamePicker
{
  GtkBox parent_instance;

  SkCupFormat format;
  GtkBox *list;
  Item items[SK_CUP_MOST_GAMES];
  int n_items;
  /* Of Item, in the order of the rounds. */
  GPtrArray *chosen;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SkCupGamePicker, sk_cup_game_picker, GTK_TYPE_BOX)

static const SkSetup *
get_variant (const Item *item, guint index)
{
  return &g_array_index (item->variants, SkSetup, index);
}

static void
update (SkCupGamePicker *self)
{
  GtkWidget *last_row = NULL;

  for (const Item *item = self->items; item < self->items + self->n_items; item++)
    {
      gboolean is_chosen = gtk_toggle_button_get_active (item->tile);

      gtk_widget_set_visible (item->row, is_chosen);
      gtk_widget_set_visible (GTK_WIDGET (item->badge), is_chosen);
    }
  for (guint i = 0; i < self->chosen->len; i++)
    {
      const Item *item = self->chosen->pdata[i];
      g_autofree char *number = g_strdup_printf ("%u", i + 1);

      gtk_label_set_text (item->badge, number);
      gtk_widget_set_sensitive (item->earlier_button, i > 0);
      gtk_widget_set_sensitive (item->later_button, i + 1 < self->chosen->len);
      gtk_box_reorder_child_after (self->list, item->row, last_row);
      last_row = item->row;
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
on_toggled (Item *item)
{
  g_ptr_array_remove (item->picker->chosen, item);
  if (gtk_toggle_button_get_active (item->tile))
    g_ptr_array_add (item->picker->chosen, item);
  update (item->picker);
}

static void
on_moved (Item *item, GtkWidget *button)
{
  GPtrArray *chosen = item->picker->chosen;
  gboolean is_earlier = button == item->earlier_button;
  guint index = 0;

  g_ptr_array_find (chosen, item, &index);
  g_ptr_array_remove_index (chosen, index);
  g_ptr_array_insert (chosen, (int) index + (is_earlier ? -1 : 1), item);
  update (item->picker);
  if (!gtk_widget_get_sensitive (button))
    gtk_widget_grab_focus (is_earlier ? item->later_button : item->earlier_button);
}

static int
find_time_option (const SkMode *mode)
{
  for (int i = 0; i < mode->n_options; i++)
    if (g_str_equal (mode->options[i].id, "time"))
      return i;
  return -1;
}

static Item *
find_item (SkCupGamePicker *self, const SkGame *game, const SkMode *mode)
{
  for (Item *item = self->items; item < self->items + self->n_items; item++)
    if (self->format == SK_CUP_ALL_PLAY ? get_variant (item, 0)->mode == mode
                                        : g_str_equal (get_variant (item, 0)->game->id, game->id))
      return item;
  return NULL;
}

static void
add_mode (SkCupGamePicker *self, const SkGame *game, const SkMode *mode)
{
  Item *item = find_item (self, game, mode);
  SkSetup setup = sk_setup_new_for_mode (game, mode);
  int time = find_time_option (mode);

  if (item == NULL && self->n_items == SK_CUP_MOST_GAMES)
    return;
  if (item == NULL)
    {
      item = &self->items[self->n_items++];
      item->picker = self;
      item->title = _ (self->format == SK_CUP_ALL_PLAY ? mode->title : game->title);
      item->variants = g_array_new (FALSE, FALSE, sizeof (SkSetup));
    }
  g_array_append_val (item->variants, setup);
  while (time >= 0 && ++setup.choices[time] < mode->options[time].n_choices)
    g_array_append_val (item->variants, setup);
}

static GtkWidget *
create_tile (Item *item)
{
  const SkSetup *setup = get_variant (item, 0);
  const SkGameUi *ui = sk_game_ui_for_game (setup->game);
  SkCover *cover = g_object_new (SK_TYPE_COVER, "content-height", PICTURE_HEIGHT, NULL);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_OVERLAY, "child", cover, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *tile = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, NULL);

  if (setup->mode->is_new)
    {
      sk_cover_set_mode (cover, ui, setup->mode);
      sk_compat_set_description (tile, _ (setup->mode->summary));
      gtk_widget_set_tooltip_text (tile, _ (setup->mode->summary));
    }
  else
    sk_cover_set_ui (cover, ui);
  item->tile = GTK_TOGGLE_BUTTON (tile);
  item->badge =
      g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (item->badge), "order");
  gtk_overlay_add_overlay (GTK_OVERLAY (picture), GTK_WIDGET (item->badge));
  gtk_box_append (GTK_BOX (content), picture);
  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_LABEL, "label", item->title,
                                                   "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_widget_add_css_class (tile, "cup-game");
  sk_widget_set_name (tile, item->title);
  g_signal_connect_swapped (tile, "toggled", G_CALLBACK (on_toggled), item);
  return tile;
}

static char *
name_variant (const Item *item, const SkSetup *setup)
{
  int time = find_time_option (setup->mode);
  GString *name = g_string_new (NULL);

  if (item->picker->format != SK_CUP_ALL_PLAY)
    g_string_append (name, _ (setup->mode->title));
  if (time >= 0)
    sk_text_append (name, "\n", _ (setup->mode->options[time].choices[setup->choices[time]].title));
  return g_string_free (name, FALSE);
}

static SkChooser *
create_variant_chooser (Item *item)
{
  g_autofree SkChoice *choices = g_new (SkChoice, item->variants->len);
  g_auto (GStrv) names = g_new0 (char *, item->variants->len + 1);
  SkChooser *chooser;

  for (guint i = 0; i < item->variants->len; i++)
    {
      names[i] = name_variant (item, get_variant (item, i));
      choices[i] = (SkChoice){ get_variant (item, i)->mode->id, names[i] };
    }
  chooser = sk_chooser_new (item->title, choices, (int) item->variants->len, NULL);
  sk_signal_follow (chooser, "changed", update, item->picker);
  return chooser;
}

static GtkWidget *
add_move_button (Item *item, const char *icon, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                    "valign", GTK_ALIGN_END, "tooltip-text", name, NULL);

  sk_widget_set_name (button, name);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_moved), item);
  gtk_box_append (GTK_BOX (item->row), button);
  return button;
}

static GtkWidget *
create_row (Item *item)
{
  g_autofree char *earlier = g_strdup_printf (_ ("Play %s Earlier"), item->title);
  g_autofree char *later = g_strdup_printf (_ ("Play %s Later"), item->title);

  item->row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  item->variant = item->variants->len > 1 ? create_variant_chooser (item) : NULL;
  if (item->variant != NULL)
    gtk_box_append (GTK_BOX (item->row), GTK_WIDGET (item->variant));
  else
    sk_cup_add_cell (item->row, item->title, "field-caption", 0);
  gtk_widget_set_hexpand (gtk_widget_get_first_child (item->row), TRUE);
  gtk_widget_add_css_class (item->row, "cup-order");
  item->earlier_button = add_move_button (item, "go-up-symbolic", earlier);
  item->later_button = add_move_button (item, "go-down-symbolic", later);
  return item->row;
}

static void
choose (SkCupGamePicker *self, const SkSetup *setup)
{
  Item *item = find_item (self, setup->game, setup->mode);

  for (guint i = 0; item != NULL && i < item->variants->len; i++)
    if (get_variant (item, i)->mode == setup->mode)
      {
        if (item->variant != NULL)
          sk_chooser_set_index (item->variant, (int) i);
        gtk_toggle_button_set_active (item->tile, TRUE);
        return;
      }
}

static void
add_widgets (SkCupGamePicker *self)
{
  SkColumns *tiles =
      sk_columns_new (TILE_WIDTH, self->n_items > 5 ? (self->n_items + 1) / 2 : 5, 6);

  self->list = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  for (Item *item = self->items; item < self->items + self->n_items; item++)
    {
      sk_columns_append (tiles, create_tile (item));
      gtk_box_append (self->list, create_row (item));
    }
  gtk_box_append (GTK_BOX (self), sk_label_new (_ ("Games"), "field-caption"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (tiles));
  gtk_box_append (GTK_BOX (self), sk_expander_new (_ ("Order and Modes"), GTK_WIDGET (self->list)));
}

static void
sk_cup_game_picker_finalize (GObject *object)
{
  SkCupGamePicker *self = SK_CUP_GAME_PICKER (object);

  for (int i = 0; i < self->n_items; i++)
    g_array_unref (self->items[i].variants);
  g_ptr_array_unref (self->chosen);
  G_OBJECT_CLASS (sk_cup_game_picker_parent_class)->finalize (object);
}

static void
sk_cup_game_picker_class_init (SkCupGamePickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_cup_game_picker_finalize;
  changed_signal = sk_signal_new ("changed", SK_TYPE_CUP_GAME_PICKER, 0);
}

static void
sk_cup_game_picker_init (SkCupGamePicker *self)
{
  self->chosen = g_ptr_array_new ();
}

SkCupGamePicker *
sk_cup_game_picker_new (SkCupFormat format)
{
  SkCupGamePicker *self = g_object_new (SK_TYPE_CUP_GAME_PICKER, "orientation",
                                        GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  SkSetup usual[SK_CUP_MOST_GAMES];
  int n_usual = sk_cup_list_usual_games (format, sk_games, usual);

  self->format = format;
  for (const SkGame *const *game = sk_games; *game != NULL; game++)
    for (const SkMode *mode = (*game)->modes; mode < (*game)->modes + (*game)->n_modes; mode++)
      if (sk_cup_takes_mode (format, *game, mode))
        add_mode (self, *game, mode);
  add_widgets (self);
  for (int i = 0; i < n_usual; i++)
    choose (self, &usual[i]);
  return self;
}

int
sk_cup_game_picker_get_games (SkCupGamePicker *self, SkSetup games[SK_CUP_MOST_GAMES])
{
  for (guint i = 0; i < self->chosen->len; i++)
    {
      const Item *item = self->chosen->pdata[i];

      games[i] =
          *get_variant (item, item->variant != NULL ? sk_chooser_get_index (item->variant) : 0);
    }
  return (int) self->chosen->len;
}
