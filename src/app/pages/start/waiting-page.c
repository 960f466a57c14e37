/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/start/waiting-page.h"

#include "app/widgets/cover.h"
#include "app/widgets/name-color.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "core/object.h"
#include "core/text.h"
#include "games/game-uis.h"

#include <glib/gi18n.h>

struct _SkWaitingPage
{
  SkPage parent_instance;

  SkCover *cover;
  GtkLabel *title;
  GtkLabel *game;
  GtkBox *seats;
  GtkLabel *hint;
  GtkWidget *start_button;

  SkSession *session;
  SkEmbeddedServer *server;
};

G_DEFINE_FINAL_TYPE (SkWaitingPage, sk_waiting_page, SK_TYPE_PAGE)

static void
add_seat (SkWaitingPage *self, const char *name)
{
  GtkWidget *seat = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  gtk_box_append (GTK_BOX (seat),
                  name != NULL ? sk_name_avatar_new (48, name) : adw_avatar_new (48, NULL, FALSE));
  gtk_box_append (GTK_BOX (seat),
                  g_object_new (GTK_TYPE_LABEL, "label", name != NULL ? name : _ ("Free"),
                                "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 9, NULL));
  if (name == NULL)
    gtk_widget_add_css_class (seat, "free-seat");
  gtk_box_append (self->seats, seat);
}

static char *
give_hint (SkWaitingPage *self, SkRoster *roster, int n_seated, gboolean is_opener)
{
  guint n_here = sk_roster_count (roster, SK_LIST_PLAYERS);
  SkHostAddresses *addresses = sk_embedded_server_get_addresses (self->server);
  const char *address =
      addresses != NULL && sk_host_addresses_get_scope (addresses) != SK_LISTEN_LOOPBACK
          ? sk_host_addresses_get_addresses (addresses)[0]
          : NULL;

  if (n_seated > 1)
    return g_strdup (is_opener ? _ ("Start now, or wait for more players.")
                               : _ ("The first player at the table starts the game."));
  if (n_here > 1)
    return g_strdup (_ ("Everyone here sees your table in their lobby."));
  if (address != NULL)
    return g_strdup_printf (_ ("Nobody else is here yet. Friends can join from their lobby, or "
                               "with the address %s."),
                            address);
  return g_strdup (_ ("Nobody else is here yet."));
}

static void
update_table (SkWaitingPage *self)
{
  SkRoster *roster = sk_session_get_roster (self->session);
  gint64 id = sk_match_client_get_wait (sk_session_get_match (self->session))->table;
  const SkListEntry *entry = sk_roster_find (roster, SK_LIST_TABLES, id);
  const SkMatchEntry *table = entry != NULL ? &entry->match : NULL;
  g_autofree char *hint = NULL;
  gboolean is_opener;

  if (table == NULL)
    return;

  is_opener = sk_session_is_own_name (self->session, table->players[0]);
  sk_widget_empty (GTK_WIDGET (self->seats));
  for (int seat = 0; seat < table->n_seats; seat++)
    add_seat (self, seat < table->n_players ? table->players[seat] : NULL);
  hint = give_hint (self, roster, table->n_players, is_opener);
  sk_label_show (self->hint, hint);
  gtk_widget_set_visible (self->start_button, is_opener && table->n_players > 1);
}

static void
show_challenge (SkWaitingPage *self, const char *opponent)
{
  g_autofree char *title = sk_text_format (_ ("Waiting for %s to Answer"), opponent);

  gtk_label_set_text (self->title, title);
  add_seat (self, sk_client_get_name (sk_session_get_client (self->session)));
  add_seat (self, opponent);
}

static void
sk_waiting_page_leave (SkPage *page)
{
  SkMatchClient *match = sk_session_get_match (SK_WAITING_PAGE (page)->session);

  if (sk_match_client_get_state (match) == SK_MATCH_WAITING)
    sk_match_client_leave (match);
}

static void
sk_waiting_page_class_init (SkWaitingPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SK_PAGE_CLASS (klass)->leave = sk_waiting_page_leave;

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

SkPage *
sk_waiting_page_new (SkSessionManager *sessions, SkSession *session)
{
  SkWaitingPage *self = g_object_new (SK_TYPE_WAITING_PAGE, NULL);
  const SkQueuedEvent *wait = sk_match_client_get_wait (sk_session_get_match (session));
  const SkGameUi *ui = sk_game_ui_for_game (wait->setup.game);
  g_autofree char *game = sk_wording_describe_setup (&wait->setup);

  self->session = session;
  self->server = sk_session_manager_get_server (sessions);
  sk_page_set_game (SK_PAGE (self), ui);
  sk_cover_set_ui (self->cover, ui);
  gtk_label_set_text (self->game, game);
  if (*wait->opponent != '\0')
    show_challenge (self, wait->opponent);

  sk_signal_follow (sk_session_get_roster (session), "changed", update_table, self);
  sk_signal_follow (self->server, "addresses-changed", update_table, self);
  update_table (self);
  return SK_PAGE (self);
}
