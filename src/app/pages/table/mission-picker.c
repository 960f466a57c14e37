/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/table/mission-picker.h"

#include "app/widgets/columns.h"
#include "app/widgets/cover.h"
#include "app/widgets/pair.h"
#include "app/widgets/parts.h"
#include "app/widgets/stars.h"
#include "client/progress/missions.h"
#include "core/object.h"
#include "games/game-uis.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

#define PICTURE_WIDTH 226
#define PICTURE_HEIGHT 130
#define TILE_HEIGHT 42
#define TILE_STAR_SIZE 13

/* Tiles go in groups, so that every row is full at any width. */
#define GROUP_SIZE 5
#define GROUP_WIDTH 255
#define SPACING 4

struct _SkMissionPicker
{
  AdwBin parent_instance;

  SkTableModel *table;
  SkStore *store;
  /* What the tiles were made for. */
  const SkMode *mode;
  GPtrArray *tiles;

  SkCover *picture;
  GtkLabel *progress;
  GtkLabel *title;
  GtkLabel *idea;
  AdwBin *grid;
  int n_stars;
};

G_DEFINE_FINAL_TYPE (SkMissionPicker, sk_mission_picker, ADW_TYPE_BIN)

static void update (SkMissionPicker *self);

static void
on_clicked (SkMissionPicker *self, GtkWidget *button)
{
  const SkTableEvent *table = sk_table_model_get_table (self->table);
  SkSetup setup;
  guint index;

  if (table == NULL || !g_ptr_array_find (self->tiles, button, &index))
    return;

  setup = table->setup;
  setup.choices[0] = (int) index;
  sk_table_model_set_up (self->table, &setup);
  /* It is the host that changes the mission. */
  update (self);
}

static GtkWidget *
create_face (const SkGameUi *ui, int index, const char *number)
{
  GtkWidget *cover = g_object_new (SK_TYPE_COVER, "content-height", TILE_HEIGHT, "overflow",
                                   GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", cover, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", number, "halign", GTK_ALIGN_CENTER,
                                   "valign", GTK_ALIGN_CENTER, NULL);

  sk_cover_set_mission (SK_COVER (cover), ui, index);
  gtk_widget_add_css_class (cover, "thumbnail");
  gtk_widget_add_css_class (label, "number");
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), label);
  return overlay;
}

static GtkWidget *
create_tile (SkMissionPicker *self, const SkGameUi *ui, const int *stars, int index)
{
  const SkChoice *choice = &self->mode->options[0].choices[index];
  gboolean is_open = sk_mission_is_open (stars, index);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "focus-on-click",
                                    FALSE, "sensitive", is_open, NULL);
  g_autofree char *earned = sk_stars_describe (stars[index]);

  gtk_box_append (GTK_BOX (content), create_face (ui, index, choice->id));
  gtk_box_append (GTK_BOX (content),
                  is_open ? sk_stars_new (stars[index], TILE_STAR_SIZE)
                          : g_object_new (GTK_TYPE_IMAGE, "icon-name", "changes-prevent-symbolic",
                                          "pixel-size", TILE_STAR_SIZE, NULL));
  gtk_widget_add_css_class (button, "mode-tile");
  gtk_widget_add_css_class (button, "mission-tile");
  gtk_widget_set_tooltip_text (button,
                               is_open ? _ (choice->title) : _ ("Clear the mission before it"));
  sk_widget_set_name (button, _ (choice->title));
  sk_compat_set_description (button, is_open ? earned : _ ("Clear the mission before it"));
  sk_signal_follow (button, "clicked", on_clicked, self);
  g_ptr_array_add (self->tiles, button);
  return button;
}

static void
rebuild (SkMissionPicker *self, const SkSetup *setup)
{
  int n_missions = sk_mode_count_missions (setup->mode);
  g_autofree int *stars = g_new (int, n_missions);
  SkColumns *columns = sk_columns_new (GROUP_WIDTH, 2, SPACING);
  GtkWidget *group = NULL;

  self->mode = setup->mode;
  self->n_stars = sk_missions_find_stars (self->store, setup, stars);
  g_ptr_array_set_size (self->tiles, 0);
  for (int index = 0; index < n_missions; index++)
    {
      if (index % GROUP_SIZE == 0)
        {
          group = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", SPACING, NULL);
          sk_columns_append (columns, group);
        }
      gtk_box_append (GTK_BOX (group),
                      create_tile (self, sk_game_ui_for_game (setup->game), stars, index));
    }
  adw_bin_set_child (self->grid, GTK_WIDGET (columns));
}

static void
show_mission (SkMissionPicker *self, const SkSetup *setup)
{
  const SkGameUi *ui = sk_game_ui_for_game (setup->game);
  int n_missions = sk_mode_count_missions (setup->mode);
  int index = setup->choices[0];
  /* Translators: the second pair is the stars earned in all missions, and how many there are. */
  g_autofree char *progress =
      g_strdup_printf (_ ("Mission %d of %d · ★ %d of %d"), index + 1, n_missions, self->n_stars,
                       n_missions * SK_MISSION_MOST_STARS);

  sk_cover_set_mission (self->picture, ui, index);
  gtk_label_set_text (self->progress, progress);
  gtk_label_set_text (self->title, _ (setup->mode->options[0].choices[index].title));
  gtk_label_set_text (self->idea, ui->describe_mission (index));
  for (guint i = 0; i < self->tiles->len; i++)
    gtk_toggle_button_set_active (self->tiles->pdata[i], (int) i == index);
}

static void
update (SkMissionPicker *self)
{
  const SkTableEvent *table = sk_table_model_get_table (self->table);

  if (table == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self), sk_mode_count_missions (table->setup.mode) > 0);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (table->setup.mode != self->mode)
    rebuild (self, &table->setup);
  show_mission (self, &table->setup);
  gtk_widget_set_visible (GTK_WIDGET (self->grid), sk_table_model_is_opener (self->table));
}

static void
on_store_changed (SkMissionPicker *self)
{
  self->mode = NULL;
  update (self);
}

static void
sk_mission_picker_finalize (GObject *object)
{
  g_ptr_array_unref (SK_MISSION_PICKER (object)->tiles);
  G_OBJECT_CLASS (sk_mission_picker_parent_class)->finalize (object);
}

static void
sk_mission_picker_class_init (SkMissionPickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_mission_picker_finalize;
}

static GtkLabel *
add_label (GtkWidget *box, const char *style)
{
  GtkWidget *label = sk_label_new ("", style);

  gtk_label_set_max_width_chars (GTK_LABEL (label), 36);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static GtkWidget *
create_heading (SkMissionPicker *self)
{
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   4, "valign", GTK_ALIGN_CENTER, NULL);

  self->picture =
      g_object_new (SK_TYPE_COVER, "content-width", PICTURE_WIDTH, "content-height", PICTURE_HEIGHT,
                    "halign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  self->progress = add_label (texts, "field-caption");
  self->title = add_label (texts, "title-2");
  self->idea = add_label (texts, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->picture), "thumbnail");
  gtk_widget_set_halign (heading, GTK_ALIGN_CENTER);
  sk_box_make_pair (heading, PICTURE_WIDTH, 12);
  gtk_box_append (GTK_BOX (heading), GTK_WIDGET (self->picture));
  gtk_box_append (GTK_BOX (heading), texts);
  return heading;
}

static void
sk_mission_picker_init (SkMissionPicker *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);

  self->tiles = g_ptr_array_new ();
  self->grid = ADW_BIN (adw_bin_new ());
  gtk_box_append (GTK_BOX (box), create_heading (self));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->grid));
  adw_bin_set_child (ADW_BIN (self), box);
}

GtkWidget *
sk_mission_picker_new (SkTableModel *table, SkStore *store)
{
  SkMissionPicker *self = g_object_new (SK_TYPE_MISSION_PICKER, "visible", FALSE, NULL);

  self->table = table;
  self->store = store;
  sk_signal_follow (table, "changed", update, self);
  sk_signal_follow (store, "changed", on_store_changed, self);
  update (self);
  return GTK_WIDGET (self);
}
