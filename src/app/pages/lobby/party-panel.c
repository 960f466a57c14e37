/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/lobby/party-panel.h"

#include "app/pages/cup/entries.h"
#include "app/pages/lobby/activity-card.h"
#include "app/widgets/columns.h"
#include "app/widgets/pair.h"
#include "app/widgets/parts.h"
#include "core/object.h"

/* Of each kind. A server may have thousands. */
#define MOST_CARDS 24
#define HEADING_WIDTH 390
#define LEAST_PLAYERS_FOR_A_CUP 3

struct _SkPartyPanel
{
  AdwBin parent_instance;

  GtkWidget *header;
  GtkWidget *buttons;
  GtkWidget *standings_button;
  GtkWidget *phones_button;
  AdwBin *cup;
  GtkFlowBox *tables;
  GtkFlowBox *matches;
  GtkWidget *quiet_label;

  SkSession *party;
};

G_DEFINE_FINAL_TYPE (SkPartyPanel, sk_party_panel, ADW_TYPE_BIN)

/* The keyboard goes straight to the card's buttons. */
static GtkWidget *
create_cell (GtkWidget *card)
{
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", card, "focusable", FALSE, NULL);
}

static GtkWidget *
create_table_cell (gpointer item, gpointer user_data)
{
  return create_cell (sk_table_card_new (sk_roster_item_get_entry (item)));
}

static GtkWidget *
create_match_cell (gpointer item, gpointer user_data)
{
  return create_cell (sk_match_card_new (sk_roster_item_get_entry (item)));
}

gboolean
sk_party_panel_has_cup_card (SkSession *party)
{
  return sk_cup_model_get_cup (sk_session_get_cup (party))->stage != SK_CUP_NONE
         || sk_roster_count (sk_session_get_roster (party), SK_LIST_PLAYERS)
                >= LEAST_PLAYERS_FOR_A_CUP;
}

static void
update (SkPartyPanel *self)
{
  SkRoster *roster = sk_session_get_roster (self->party);
  gboolean has_cup = sk_cup_model_is_running (sk_session_get_cup (self->party));
  guint n_cards =
      sk_roster_count (roster, SK_LIST_TABLES) + sk_roster_count (roster, SK_LIST_MATCHES);

  gtk_widget_set_visible (GTK_WIDGET (self), sk_session_is_connected (self->party));
  gtk_widget_set_visible (self->buttons,
                          sk_session_get_host_kind (self->party) != SK_HOST_KIND_NAVAL_BATTLE);
  /* The first release keeps none. */
  gtk_widget_set_visible (self->standings_button,
                          sk_session_is_connected (self->party)
                              && sk_client_has_tables (sk_session_get_client (self->party)));
  gtk_widget_set_visible (self->phones_button,
                          sk_session_get_host_kind (self->party) == SK_HOST_KIND_OWN);
  gtk_widget_set_visible (GTK_WIDGET (self->cup), sk_party_panel_has_cup_card (self->party));
  gtk_widget_set_visible (self->quiet_label, !has_cup && n_cards == 0);
}

static void
sk_party_panel_class_init (SkPartyPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SK_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/lobby/party-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SkPartyPanel, header);
  gtk_widget_class_bind_template_child (widget_class, SkPartyPanel, buttons);
  gtk_widget_class_bind_template_child (widget_class, SkPartyPanel, standings_button);
  gtk_widget_class_bind_template_child (widget_class, SkPartyPanel, phones_button);
  gtk_widget_class_bind_template_child (widget_class, SkPartyPanel, cup);
  gtk_widget_class_bind_template_child (widget_class, SkPartyPanel, tables);
  gtk_widget_class_bind_template_child (widget_class, SkPartyPanel, matches);
  gtk_widget_class_bind_template_child (widget_class, SkPartyPanel, quiet_label);
}

static void
sk_party_panel_init (SkPartyPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_box_make_pair (self->header, HEADING_WIDTH, 6);
}

GtkWidget *
sk_party_panel_new (SkSessionManager *sessions)
{
  SkPartyPanel *self = g_object_new (SK_TYPE_PARTY_PANEL, NULL);
  SkSession *party = sk_session_manager_get_party (sessions);
  SkRoster *roster = sk_session_get_roster (party);
  SkCupModel *cup = sk_session_get_cup (party);
  SkCupModel *local_cup = sk_session_get_cup (sk_session_manager_get_local (sessions));

  self->party = party;
  adw_bin_set_child (self->cup,
                     sk_cup_card_new (cup, local_cup, sk_session_manager_get_store (sessions)));
  sk_flow_box_bind (self->tables, sk_roster_get_list (roster, SK_LIST_TABLES), MOST_CARDS,
                    create_table_cell);
  sk_flow_box_bind (self->matches, sk_roster_get_list (roster, SK_LIST_MATCHES), MOST_CARDS,
                    create_match_cell);
  sk_signal_follow (party, "notify::connected", update, self);
  sk_signal_follow (roster, "changed", update, self);
  sk_signal_follow (cup, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
