/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/sidebar/player-list.h"

#include "app/sidebar/host-actions.h"
#include "app/sidebar/player-row.h"
#include "app/wording.h"
#include "core/object.h"

#include <glib/gi18n.h>

#define MOST_ROWS 100
/* With more, each player gets a single line. */
#define MOST_TALL_ROWS 8

struct _SkPlayerList
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkWidget *password_mark;
  GtkMenuButton *host_button;
  GtkListBox *rows;

  SkSession *party;
};

G_DEFINE_FINAL_TYPE (SkPlayerList, sk_player_list, ADW_TYPE_BIN)

static void
update_heading (SkPlayerList *self, guint count)
{
  SkModerationModel *moderation = sk_session_get_moderation (self->party);
  SkAccessEvent access = sk_moderation_model_get_access (moderation);
  g_autoptr (GString) title = g_string_new (NULL);

  g_string_printf (title, ngettext ("%u Player Here", "%u Players Here", count), count);
  /* Translators: a party that admits no newcomers. */
  sk_wording_append (title, access.is_closed ? C_ ("party", "Closed") : NULL);
  gtk_label_set_text (self->title, title->str);
  gtk_widget_set_visible (self->password_mark, access.is_locked);
  gtk_widget_set_visible (GTK_WIDGET (self->host_button),
                          sk_moderation_model_is_in_charge (moderation));
}

static SkPlayerRow *
get_row (SkPlayerList *self, guint position)
{
  return SK_PLAYER_ROW (gtk_list_box_get_row_at_index (self->rows, (int) position));
}

/* The rows and the roster are both in the order of the ids. */
static SkPlayerRow *
obtain_row (SkPlayerList *self, guint position, gint64 id)
{
  SkPlayerRow *row;

  while ((row = get_row (self, position)) != NULL && sk_player_row_get_id (row) < id)
    gtk_list_box_remove (self->rows, GTK_WIDGET (row));
  if (row != NULL && sk_player_row_get_id (row) == id)
    return row;
  row = sk_player_row_new (self->party);
  gtk_list_box_insert (self->rows, GTK_WIDGET (row), (int) position);
  return row;
}

static void
update (SkPlayerList *self)
{
  GListModel *players = sk_roster_get_list (sk_session_get_roster (self->party), SK_LIST_PLAYERS);
  guint count = g_list_model_get_n_items (players);
  guint n_rows = MIN (count, MOST_ROWS);

  for (guint i = 0; i < n_rows; i++)
    {
      g_autoptr (SkRosterItem) item = g_list_model_get_item (players, i);

      sk_player_row_update (obtain_row (self, i, sk_roster_item_get_entry (item)->id), item,
                            count > MOST_TALL_ROWS);
    }
  while (get_row (self, n_rows) != NULL)
    gtk_list_box_remove (self->rows, GTK_WIDGET (get_row (self, n_rows)));

  if (count > MOST_TALL_ROWS)
    gtk_widget_add_css_class (GTK_WIDGET (self->rows), "compact");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->rows), "compact");
  update_heading (self, count);
}

static void
create_host_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenuModel) menu = sk_host_actions_create_party_menu (SK_PLAYER_LIST (self)->party);

  gtk_menu_button_set_menu_model (button, menu);
}

static void
sk_player_list_finalize (GObject *object)
{
  g_clear_object (&SK_PLAYER_LIST (object)->party);
  G_OBJECT_CLASS (sk_player_list_parent_class)->finalize (object);
}

static void
sk_player_list_class_init (SkPlayerListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_player_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/sidebar/player-list.ui");
  gtk_widget_class_bind_template_child (widget_class, SkPlayerList, title);
  gtk_widget_class_bind_template_child (widget_class, SkPlayerList, password_mark);
  gtk_widget_class_bind_template_child (widget_class, SkPlayerList, host_button);
  gtk_widget_class_bind_template_child (widget_class, SkPlayerList, rows);
}

static void
sk_player_list_init (SkPlayerList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->host_button, create_host_menu, self, NULL);
}

void
sk_player_list_bind (SkPlayerList *self, SkSession *party)
{
  self->party = g_object_ref (party);
  sk_signal_follow (sk_session_get_roster (party), "changed", update, self);
  sk_signal_follow (sk_session_get_moderation (party), "notify", update, self);
  update (self);
}
