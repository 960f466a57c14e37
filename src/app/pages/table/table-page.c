/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/table/table-page.h"

#include "app/pages/held-gamepad.h"
#include "app/pages/table/mission-picker.h"
#include "app/pages/table/mode-tiles.h"
#include "app/pages/table/party-modes.h"
#include "app/pages/table/seat-card.h"
#include "app/pages/table/table-options.h"
#include "app/widgets/columns.h"
#include "app/widgets/cover.h"
#include "app/widgets/pair.h"
#include "app/widgets/parts.h"
#include "app/widgets/sheet.h"
#include "app/wording.h"
#include "client/progress/missions.h"
#include "core/object.h"
#include "core/text.h"
#include "games/game-uis.h"
#include "playfield/input/devices.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

#define PAIR_WIDTH 188
#define SEAT_SPACING 6
#define BUTTON_WIDTH 170

struct _SkTablePage
{
  SkPage parent_instance;

  SkCover *cover;
  GtkBox *contents;
  GtkLabel *title;
  GtkLabel *summary;
  GtkLabel *choices;
  AdwBin *modes;
  SkColumns *seats;
  AdwBin *options;
  GtkLabel *status;
  GtkWidget *buttons;
  GtkWidget *start_button;
  GtkButton *invite_button;

  SkSessionManager *sessions;
  SkSession *session;
  SkTableModel *table;
  SkNewcomers *newcomers;
  SkDeviceWatcher *devices;
  int n_seated;
  gboolean had_other_mode;
};

G_DEFINE_FINAL_TYPE (SkTablePage, sk_table_page, SK_TYPE_PAGE)

static gboolean
is_local (SkTablePage *self)
{
  return self->session == sk_session_manager_get_local (self->sessions);
}

/* Whoever came for the missions sees those first. Once the modes are on top they stay there, so
 * that a tile does not move from under the pointer. */
static void
place_modes (SkTablePage *self, gboolean has_missions)
{
  GtkWidget *heading = gtk_widget_get_first_child (GTK_WIDGET (self->contents));

  self->had_other_mode |= !has_missions;
  gtk_box_reorder_child_after (self->contents, GTK_WIDGET (self->modes),
                               self->had_other_mode ? heading : GTK_WIDGET (self->seats));
}

static void
show_mode (SkTablePage *self, const SkSetup *setup, gboolean is_opener)
{
  const SkGameUi *ui = sk_game_ui_for_game (setup->game);
  g_autofree char *options = sk_wording_describe_options (setup);
  gboolean has_missions = sk_mode_count_missions (setup->mode) > 0;

  sk_page_set_game (SK_PAGE (self), ui);
  sk_cover_set_mode (self->cover, ui, setup->mode);
  gtk_label_set_text (self->title, _ (setup->mode->title));
  sk_label_show (self->summary, setup->mode->summary != NULL ? _ (setup->mode->summary) : NULL);
  sk_label_show (self->choices, is_opener || has_missions ? NULL : options);
  place_modes (self, has_missions);
  gtk_widget_set_visible (GTK_WIDGET (self->modes), is_opener);
  gtk_widget_set_visible (GTK_WIDGET (self->options), is_opener && !has_missions);
}

static gboolean
is_only_screen_of_phones (SkTablePage *self, const SkTableEvent *table)
{
  if (!sk_game_is_real_time (table->setup.game) || sk_session_has_screen (self->session))
    return FALSE;
  for (int seat = 0; seat < table->setup.n_seats; seat++)
    {
      const SkListEntry *entry = sk_roster_find (sk_session_get_roster (self->session),
                                                 SK_LIST_PLAYERS, table->seats[seat].player);

      if (entry != NULL && entry->player.is_phone)
        return TRUE;
    }
  return FALSE;
}

static char *
describe_status (SkTablePage *self, const SkTableEvent *table)
{
  g_autoptr (GError) error = NULL;

  if (!sk_setup_check (&table->setup, &error))
    return g_strdup (_ (error->message));
  if (!sk_table_model_is_opener (self->table))
    return sk_text_format (_ ("Waiting for %s to start…"), table->seats[table->opener].name);
  if (table->n_invited > 0)
    return g_strdup_printf (
        ngettext ("%d invitation is open", "%d invitations are open", table->n_invited),
        table->n_invited);
  if (is_only_screen_of_phones (self, table))
    return g_strdup (_ ("There is no big screen, so those with phones must look at this one."));
  return NULL;
}

/* A table is only kept to this window at a party whose host is too old for it. */
static void
show_buttons (SkTablePage *self, gboolean is_opener)
{
  gboolean is_at_party = sk_session_is_connected (sk_session_manager_get_party (self->sessions));
  const char *place = is_at_party ? _ ("At this computer only: the host needs a newer Skirmish")
                                  : _ ("At this computer");

  gtk_widget_set_visible (self->start_button, is_opener);
  gtk_widget_set_visible (GTK_WIDGET (self->invite_button),
                          is_opener && !(is_local (self) && is_at_party));
  gtk_button_set_label (self->invite_button,
                        is_local (self) ? _ ("_Host on the Network") : _ ("_Invite Everyone"));
  g_object_set (self, "subtitle", is_local (self) ? place : _ ("Everyone at the party can join"),
                NULL);
}

/* A button that has gone would leave the keyboard, and so the key sets, outside the page. */
static void
keep_focus (SkTablePage *self)
{
  GtkWidget *focus = gtk_widget_get_mapped (GTK_WIDGET (self))
                         ? gtk_window_get_focus (sk_page_get_window (SK_PAGE (self)))
                         : GTK_WIDGET (self);

  if (focus == NULL
      || (!gtk_widget_get_mapped (focus) && gtk_widget_is_ancestor (focus, GTK_WIDGET (self))))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
update (SkTablePage *self)
{
  const SkTableEvent *table = sk_table_model_get_table (self->table);
  gboolean is_opener = sk_table_model_is_opener (self->table);
  g_autofree char *status = NULL;

  if (table == NULL)
    return;

  status = describe_status (self, table);
  show_mode (self, &table->setup, is_opener);
  show_buttons (self, is_opener);
  sk_label_show (self->status, status);
  if (self->n_seated > 0 && table->setup.n_seats > self->n_seated
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    sk_sound_play (SK_SOUND_CHAT, 0);
  self->n_seated = table->setup.n_seats;
  keep_focus (self);
  g_object_notify (G_OBJECT (self), "can-leave");
}

/* In halves and pairs, so that they stand eight, four or two across. */
static void
add_seats (SkTablePage *self)
{
  SkColumns *half = NULL;
  GtkWidget *pair = NULL;

  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    {
      if (seat % (SK_MAX_SEATS / 2) == 0)
        {
          half = sk_columns_new (PAIR_WIDTH, 2, SEAT_SPACING);
          sk_columns_append (self->seats, GTK_WIDGET (half));
        }
      if (seat % 2 == 0)
        {
          pair = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", SEAT_SPACING, NULL);
          sk_columns_append (half, pair);
        }
      gtk_box_append (GTK_BOX (pair), sk_seat_card_new (self->session, self->newcomers, seat));
    }
}

static void
on_start (GtkWidget *widget, const char *action, GVariant *target)
{
  SkTablePage *self = SK_TABLE_PAGE (widget);
  const SkTableEvent *table = sk_table_model_get_table (self->table);

  if (table != NULL)
    sk_party_remember (&table->setup);
  sk_table_model_start (self->table);
}

static void
on_invite (GtkWidget *widget, const char *action, GVariant *target)
{
  SkTablePage *self = SK_TABLE_PAGE (widget);

  if (is_local (self))
    sk_session_manager_host_table (self->sessions);
  else
    sk_table_model_invite (self->table);
}

static void
on_add_computer (GtkWidget *widget, const char *action, GVariant *target)
{
  sk_table_model_add_computer (SK_TABLE_PAGE (widget)->table);
}

static const char *
sk_table_page_get_leave_warning (SkPage *page)
{
  SkTablePage *self = SK_TABLE_PAGE (page);

  return sk_people_count (sk_session_get_people (self->session)) > 1
             ? _ ("Everyone at this computer leaves the table.")
             : NULL;
}

static void
sk_table_page_leave (SkPage *page)
{
  sk_match_client_leave (sk_session_get_match (SK_TABLE_PAGE (page)->session));
}

static gboolean
sk_table_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *button = SK_TABLE_PAGE (widget)->start_button;

  if (gtk_widget_get_visible (button))
    return gtk_widget_grab_focus (button);
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), GTK_DIR_TAB_FORWARD);
}

static void
sk_table_page_dispose (GObject *object)
{
  SkTablePage *self = SK_TABLE_PAGE (object);

  g_clear_object (&self->devices);
  g_clear_object (&self->newcomers);
  G_OBJECT_CLASS (sk_table_page_parent_class)->dispose (object);
}

static void
sk_table_page_class_init (SkTablePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_table_page_dispose;
  widget_class->grab_focus = sk_table_page_grab_focus;
  SK_PAGE_CLASS (klass)->get_leave_warning = sk_table_page_get_leave_warning;
  SK_PAGE_CLASS (klass)->leave = sk_table_page_leave;

  gtk_widget_class_install_action (widget_class, "table.start", NULL, on_start);
  gtk_widget_class_install_action (widget_class, "table.invite", NULL, on_invite);
  gtk_widget_class_install_action (widget_class, "table.add-computer", NULL, on_add_computer);

  g_type_ensure (SK_TYPE_COLUMNS);
  g_type_ensure (SK_TYPE_COVER);
  g_type_ensure (SK_TYPE_SHEET);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/table/table-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkTablePage, cover);
  gtk_widget_class_bind_template_child (widget_class, SkTablePage, contents);
  gtk_widget_class_bind_template_child (widget_class, SkTablePage, title);
  gtk_widget_class_bind_template_child (widget_class, SkTablePage, summary);
  gtk_widget_class_bind_template_child (widget_class, SkTablePage, choices);
  gtk_widget_class_bind_template_child (widget_class, SkTablePage, modes);
  gtk_widget_class_bind_template_child (widget_class, SkTablePage, seats);
  gtk_widget_class_bind_template_child (widget_class, SkTablePage, options);
  gtk_widget_class_bind_template_child (widget_class, SkTablePage, status);
  gtk_widget_class_bind_template_child (widget_class, SkTablePage, buttons);
  gtk_widget_class_bind_template_child (widget_class, SkTablePage, start_button);
  gtk_widget_class_bind_template_child (widget_class, SkTablePage, invite_button);
}

static void
sk_table_page_init (SkTablePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_box_make_pair (self->buttons, BUTTON_WIDTH, 6);
}

SkPage *
sk_table_page_new (SkSessionManager *sessions, SkSession *session)
{
  SkTablePage *self = g_object_new (SK_TYPE_TABLE_PAGE, NULL);

  self->sessions = sessions;
  self->session = session;
  self->table = sk_session_get_table (session);
  self->newcomers = sk_newcomers_new (sessions, session);
  self->devices = sk_device_watcher_new (GTK_WIDGET (self));
  sk_claim_held_gamepad (sk_session_get_people (session));

  adw_bin_set_child (self->modes, sk_mode_tiles_new (self->table, sk_session_get_client (session)));
  adw_bin_set_child (self->options, sk_table_options_new (self->table));
  gtk_box_insert_child_after (
      self->contents, sk_mission_picker_new (self->table, sk_session_manager_get_store (sessions)),
      GTK_WIDGET (self->modes));
  add_seats (self);
  sk_signal_follow (self->devices, "pressed", sk_newcomers_press, self->newcomers);
  sk_signal_follow (self->table, "changed", update, self);
  sk_signal_follow (self->newcomers, "changed", keep_focus, self);
  update (self);
  return SK_PAGE (self);
}
