/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/start/waiting-page.h"

#include "app/widgets/cover.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "core/text.h"
#include "games/game-uis.h"

#include <glib/gi18n.h>

struct _SkWaitingPage
{
  AdwBin parent_instance;

  SkCover *cover;
  GtkLabel *title;
  GtkLabel *game;
  GtkBox *seats;
  GtkLabel *hint;
  GtkWidget *start_button;

  SkParty *party;
  gint64 table_id;
  char *address;
};

G_DEFINE_FINAL_TYPE (SkWaitingPage, sk_waiting_page, ADW_TYPE_BIN)

static void
add_seat (SkWaitingPage *self, const char *sent_name)
{
  g_autofree char *name = sk_text_clean (sent_name, SK_LONGEST_NAME);
  GtkWidget *seat = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  gtk_box_append (GTK_BOX (seat), adw_avatar_new (48, name, sent_name != NULL));
  gtk_box_append (GTK_BOX (seat),
                  g_object_new (GTK_TYPE_LABEL, "label", sent_name != NULL ? name : _ ("Free"),
                                "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 9, NULL));
  if (sent_name == NULL)
    gtk_widget_add_css_class (seat, "free-seat");
  gtk_box_append (self->seats, seat);
}

static char *
give_hint (SkWaitingPage *self, SkRoster *roster, guint n_seated, gboolean is_opener)
{
  guint n_here = g_list_model_get_n_items (sk_roster_get_list (roster, SK_ROSTER_PLAYERS));

  if (n_seated > 1)
    return g_strdup (is_opener ? _ ("Start now, or wait for more players.")
                               : _ ("The first player at the table starts the game."));
  if (n_here > 1)
    return g_strdup (_ ("Everyone here sees your table in their lobby."));
  if (self->address != NULL)
    return g_strdup_printf (_ ("Nobody else is here yet. Friends can join from their lobby, or "
                               "with the address %s."),
                            self->address);
  return g_strdup (_ ("Nobody else is here yet."));
}

static void
update_table (SkWaitingPage *self, SkRoster *roster)
{
  JsonObject *table = sk_roster_find (roster, SK_ROSTER_TABLES, self->table_id);
  guint n_seated = sk_json_get_length (table, "players");
  gboolean is_opener =
      sk_party_is_own_name (self->party, sk_json_get_string_at (table, "players", 0));
  g_autofree char *hint = NULL;

  if (table == NULL)
    return;

  sk_widget_empty (GTK_WIDGET (self->seats));
  for (int seat = 0; seat < MIN (sk_json_get_int (table, "seats", 2), SK_MAX_SEATS); seat++)
    add_seat (self, sk_json_get_string_at (table, "players", seat));

  hint = give_hint (self, roster, n_seated, is_opener);
  sk_label_show (self->hint, hint);
  gtk_widget_set_visible (self->start_button, is_opener && n_seated > 1);
}

static void
show_challenge (SkWaitingPage *self, const char *opponent)
{
  g_autofree char *title = g_strdup_printf (_ ("Waiting for %s to Answer"), opponent);

  gtk_label_set_text (self->title, title);
  add_seat (self, sk_client_get_name (sk_party_get_client (self->party)));
  add_seat (self, opponent);
}

static void
sk_waiting_page_finalize (GObject *object)
{
  SkWaitingPage *self = SK_WAITING_PAGE (object);

  g_object_unref (self->party);
  g_free (self->address);
  G_OBJECT_CLASS (sk_waiting_page_parent_class)->finalize (object);
}

static void
sk_waiting_page_class_init (SkWaitingPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_waiting_page_finalize;

  g_type_ensure (SK_TYPE_COVER);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/start/waiting-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkWaitingPage, cover);
  gtk_widget_class_bind_template_child (widget_class, SkWaitingPage, title);
  gtk_widget_class_bind_template_child (widget_class, SkWaitingPage, game);
  gtk_widget_class_bind_template_child (widget_class, SkWaitingPage, seats);
  gtk_widget_class_bind_template_child (widget_class, SkWaitingPage, hint);
  gtk_widget_class_bind_template_child (widget_class, SkWaitingPage, start_button);
}

static void
sk_waiting_page_init (SkWaitingPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sk_waiting_page_new (SkParty *party, JsonObject *queued, const char *address)
{
  SkWaitingPage *self = g_object_new (SK_TYPE_WAITING_PAGE, NULL);
  SkRoster *roster = sk_party_get_roster (party);
  g_autofree char *game = sk_wording_describe_entry (queued);
  g_autofree char *opponent = sk_wording_read_name (queued, "opponent");

  self->party = g_object_ref (party);
  self->table_id = sk_json_get_int64 (queued, "table", -1);
  self->address = g_strdup (address);
  sk_cover_set_ui (self->cover, sk_game_ui_find (sk_json_get_string (queued, "game"), NULL));
  gtk_label_set_text (self->game, game);

  if (*opponent != '\0')
    show_challenge (self, opponent);
  g_signal_connect_object (roster, "changed", G_CALLBACK (update_table), self, G_CONNECT_SWAPPED);
  update_table (self, roster);
  return GTK_WIDGET (self);
}
