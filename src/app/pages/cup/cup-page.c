/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/cup-page.h"

#include "app/pages/cup/arrivals.h"
#include "app/pages/cup/commands.h"
#include "app/pages/cup/countdown.h"
#include "app/pages/cup/cup-view.h"
#include "app/pages/cup/past-cups.h"
#include "app/pages/cup/wording.h"
#include "app/widgets/columns.h"
#include "app/widgets/parts.h"
#include "core/object.h"
#include "core/text.h"
#include "playfield/compat.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

struct _SkCupPage
{
  SkPage parent_instance;

  SkCupView *view;
  GtkButton *main_button;
  GtkWidget *tools;
  GtkLabel *countdown;
  GtkWidget *tool_buttons;
  GtkWidget *pause_button;
  GtkWidget *extend_button;
  GtkWidget *sit_out_button;
  GtkWidget *notices;
  GtkLabel *hint;
  AdwBin *arrivals;
  GtkWidget *footer;
  GtkWidget *join_button;
  GtkWidget *all_play_button;
  GtkToggleButton *arrivals_button;
  GtkWidget *more_button;
  GtkWidget *fewer_button;
  GtkWidget *round_button;
  GtkWidget *withdraw_button;
  GtkWidget *finish_button;
  GtkWidget *cancel_button;
  AdwBin *past;

  SkSessionManager *sessions;
  SkSession *session;
  SkCupModel *model;
  /* A finished cup that is shown in the place of the host's, or NULL. */
  SkCup *recalled;
  /* Detailed. It is not set on the button, which would lose the keyboard at each change. */
  const char *main_action;
  char *status;
  guint update_idle;
  /* The ids of the last cup that got its confetti, and of the last in the list of earlier ones. */
  int celebrated;
  int last_past;
};

G_DEFINE_FINAL_TYPE (SkCupPage, sk_cup_page, SK_TYPE_PAGE)

static GtkWidget *
get_focus (SkCupPage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return root != NULL ? gtk_root_get_focus (root) : NULL;
}

static gboolean
is_local (SkCupPage *self)
{
  return self->session == sk_session_manager_get_local (self->sessions);
}

/* Whether the player may change a cup that is being played. */
static gboolean
can_steer (SkCupPage *self, const SkCup *cup)
{
  return cup->stage == SK_CUP_PLAYING && sk_cup_model_is_flexible (self->model)
         && sk_cup_model_is_in_charge (self->model);
}

static gboolean
can_join (SkCupPage *self)
{
  return sk_cup_model_get_own (self->model) == SK_NOBODY
         && sk_cup_model_admits_entrants (self->model);
}

static void
offer (SkCupPage *self, const char *label, const char *action)
{
  GtkWidget *button = GTK_WIDGET (self->main_button);
  gboolean is_new = label != NULL && !gtk_widget_get_visible (button);

  gtk_widget_set_visible (button, label != NULL);
  if (label == NULL)
    return;
  gtk_button_set_label (self->main_button, label);
  self->main_action = action;
  if (is_new && !GTK_IS_EDITABLE (get_focus (self)))
    gtk_widget_grab_focus (button);
}

static void
on_main_clicked (SkCupPage *self)
{
  sk_compat_activate_detailed (GTK_WIDGET (self), self->main_action);
}

static void
update_main_button (SkCupPage *self, const SkCup *cup)
{
  SkCupModel *model = self->model;
  const SkFixture *fixture = sk_cup_model_get_own_fixture (model);

  if (self->recalled != NULL && sk_cup_model_is_running (model))
    offer (self, _ ("_Go to the New Cup"), "cup.show-current");
  else if (self->recalled != NULL && cup->stage == SK_CUP_OVER)
    offer (self, _ ("_Go to the Latest Cup"), "cup.show-current");
  else if (!sk_cup_model_is_running (model))
    offer (self, _ ("_New Cup"), "win.new-cup");
  else if (cup->is_paused && can_steer (self, cup))
    offer (self, _ ("_Resume"), "cup.ask::resume");
  else if (can_join (self) && !sk_cup_model_is_organiser (model))
    offer (self, _ ("_Join the Cup"), "cup.ask::join");
  else if (cup->stage == SK_CUP_GATHERING && sk_cup_model_is_in_charge (model))
    offer (self, _ ("_Start the Cup"), "cup.ask::start");
  else if (sk_cup_model_can_come_back (model))
    offer (self, _ ("Come _Back"), "cup.ask::join");
  else if (sk_cup_model_awaits_player (model))
    offer (self, _ ("_Ready"), "cup.ready(true)");
  else
    offer (self, fixture != NULL && fixture->state == SK_FIXTURE_WAITING ? _ ("Not _Ready") : NULL,
           "cup.ready(false)");
}

static void
update_tools (SkCupPage *self, const SkCup *cup)
{
  gboolean can_pause = can_steer (self, cup) && !cup->is_paused && !is_local (self);
  gboolean can_extend = can_pause && sk_cup_model_get_seconds_left (self->model) >= 0;
  gboolean can_sit_out = sk_cup_model_is_flexible (self->model) && cup->format != SK_CUP_KNOCK_OUT
                         && sk_cup_model_is_competing (self->model)
                         && !sk_cup_model_can_come_back (self->model) && !is_local (self);

  gtk_widget_set_visible (self->tools, self->recalled == NULL);
  gtk_widget_set_visible (self->pause_button, can_pause);
  gtk_widget_set_visible (self->extend_button, can_extend);
  gtk_widget_set_visible (self->sit_out_button, can_sit_out);
  gtk_widget_set_visible (self->tool_buttons, can_pause || can_sit_out);
}

/* NULL unless the player could make it an all-play cup, and should. */
static char *
suggest_all_play (SkCupPage *self, const SkCup *cup)
{
  if (cup->stage != SK_CUP_GATHERING || cup->format == SK_CUP_ALL_PLAY
      || !sk_cup_model_is_flexible (self->model) || !sk_cup_model_is_in_charge (self->model))
    return NULL;
  return sk_cup_wording_suggest_all_play (cup->n_entrants);
}

static void
update_notices (SkCupPage *self, const SkCup *cup)
{
  int n_outdated = sk_cup_model_get_news (self->model)->n_outdated;
  g_autofree char *hint = suggest_all_play (self, cup);
  gboolean admits =
      sk_cup_model_is_flexible (self->model) && sk_cup_model_admits_entrants (self->model);

  gtk_widget_set_visible (self->all_play_button, hint != NULL);
  if (n_outdated > 0 && hint == NULL)
    hint =
        g_strdup_printf (ngettext ("%d guest needs a newer Skirmish to join this cup.",
                                   "%d guests need a newer Skirmish to join this cup.", n_outdated),
                         n_outdated);
  sk_label_show (self->hint, hint);
  gtk_widget_set_visible (GTK_WIDGET (self->arrivals_button), admits);
  if (!admits)
    gtk_toggle_button_set_active (self->arrivals_button, FALSE);
  gtk_widget_set_visible (self->notices,
                          self->recalled == NULL
                              && (hint != NULL || adw_bin_get_child (self->arrivals) != NULL));
}

static void
update_footer (SkCupPage *self, const SkCup *cup)
{
  SkCupModel *model = self->model;
  int own = sk_cup_model_get_own (model);
  gboolean is_in_charge = sk_cup_model_is_in_charge (model);

  gtk_widget_set_visible (self->footer, self->recalled == NULL && sk_cup_is_running (cup));
  gtk_widget_set_visible (self->join_button, can_join (self) && sk_cup_model_is_organiser (model));
  gtk_widget_set_visible (self->more_button, is_in_charge && sk_cup_model_admits_entrants (model));
  gtk_widget_set_sensitive (self->more_button, cup->n_entrants < SK_CUP_MOST_ENTRANTS);
  gtk_widget_set_visible (self->fewer_button, is_in_charge && cup->stage == SK_CUP_GATHERING
                                                  && sk_cup_count_computers (cup) > 0);
  gtk_widget_set_visible (self->round_button, can_steer (self, cup)
                                                  && cup->format != SK_CUP_KNOCK_OUT
                                                  && cup->n_rounds < SK_CUP_MOST_ROUNDS);
  gtk_widget_set_visible (self->withdraw_button, own != SK_NOBODY && !cup->entrants[own].has_left);
  gtk_widget_set_visible (self->finish_button, can_steer (self, cup) && sk_cup_has_result (cup));
  gtk_widget_set_visible (self->cancel_button, is_in_charge);
}

static void
update_past (SkCupPage *self)
{
  const SkCupEvent *news = sk_cup_model_get_news (self->model);
  int last = news->n_past > 0 ? news->past[news->n_past - 1].id : 0;

  gtk_widget_set_visible (GTK_WIDGET (self->past), last != 0);
  if (last != self->last_past)
    adw_bin_set_child (self->past, sk_cup_past_list_new (news));
  self->last_past = last;
}

static SkCupLook
get_look (SkCupPage *self, const SkCup *cup)
{
  return (SkCupLook){ .cup = cup,
                      .own = sk_cup_model_find_own (self->model, cup),
                      .here = sk_cup_model_find_people (self->model, cup),
                      .is_in_charge = can_steer (self, cup),
                      .is_hurried = sk_cup_model_get_seconds_left (self->model) >= 0 };
}

static void
show_current (SkCupPage *self, const SkCupLook *look)
{
  gboolean gathers_here = look->cup->stage == SK_CUP_GATHERING && is_local (self);
  g_autofree char *kicker = sk_cup_wording_describe_stage (self->model);
  g_autofree char *title = sk_cup_wording_get_title (self->model);
  g_autofree char *status = gathers_here ? g_strdup (_ ("Start when everyone here has joined."))
                                         : sk_cup_wording_advise (self->model);

  sk_cup_view_show (
      self->view, look,
      &(SkCupHeadline){ kicker, title, status, sk_cup_wording_get_setup (self->model) });
  if (g_strcmp0 (status, self->status) != 0)
    sk_compat_announce (GTK_WIDGET (self), status);
  g_free (self->status);
  self->status = g_steal_pointer (&status);
}

static void
update (SkCupPage *self)
{
  const SkCup *cup = sk_cup_model_get_cup (self->model);
  const SkCupLook look = get_look (self, self->recalled != NULL ? self->recalled : cup);

  if (self->recalled != NULL)
    sk_cup_view_show_finished (self->view, &look);
  else
    show_current (self, &look);
  update_main_button (self, cup);
  update_tools (self, cup);
  update_notices (self, cup);
  update_footer (self, cup);
  update_past (self);
  if (look.cup->stage == SK_CUP_OVER && look.cup->id > self->celebrated)
    {
      self->celebrated = look.cup->id;
      sk_cup_view_celebrate (self->view);
      sk_sound_play (SK_SOUND_VICTORY, 0);
    }
}

static void
update_once (gpointer user_data)
{
  SkCupPage *self = user_data;

  self->update_idle = 0;
  update (self);
}

static void
queue_update (SkCupPage *self)
{
  if (self->update_idle == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->update_idle = g_idle_add_once (update_once, self);
}

/* The podium stays up when someone else opens the next cup. */
static void
on_recalled (SkCupPage *self, const SkCup *cup)
{
  g_free (self->recalled);
  self->recalled = g_memdup2 (cup, sizeof *cup);
  queue_update (self);
}

static void
on_show_current (GtkWidget *widget, const char *action, GVariant *target)
{
  sk_cup_page_show_current (SK_CUP_PAGE (widget));
}

/* Nobody loses a match over looking at an earlier cup. */
static void
on_changed (SkCupPage *self)
{
  if (sk_cup_model_awaits_player (self->model) && sk_cup_model_get_seconds_left (self->model) >= 0)
    g_clear_pointer (&self->recalled, g_free);
  queue_update (self);
}

static void
on_stage_changed (SkCupPage *self, SkCupStage before)
{
  if (before == SK_CUP_GATHERING)
    gtk_toggle_button_set_active (self->arrivals_button, FALSE);
  if (sk_cup_model_is_competing (self->model) || sk_cup_model_is_organiser (self->model)
      || sk_cup_model_get_cup (self->model)->stage == SK_CUP_OVER)
    sk_cup_page_show_current (self);
}

static void
on_arrivals_toggled (SkCupPage *self)
{
  adw_bin_set_child (self->arrivals,
                     gtk_toggle_button_get_active (self->arrivals_button)
                         ? sk_cup_arrivals_new (self->sessions, self->session, GTK_WIDGET (self))
                         : NULL);
  queue_update (self);
}

static void
on_recall (GtkWidget *widget, const char *action, GVariant *id)
{
  SkCupPage *self = SK_CUP_PAGE (widget);

  self->celebrated = MAX (self->celebrated, g_variant_get_int32 (id));
  sk_cup_model_recall (self->model, g_variant_get_int32 (id));
}

/* Under a match the page rests, so that it neither speaks nor celebrates unseen. */
static void
sk_cup_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sk_cup_page_parent_class)->map (widget);
  update (SK_CUP_PAGE (widget));
}

static gboolean
sk_cup_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *button = GTK_WIDGET (SK_CUP_PAGE (widget)->main_button);

  /* Never Withdraw, which a key that is still held from the game might press. */
  return !gtk_widget_get_visible (button) || gtk_widget_grab_focus (button);
}

static void
sk_cup_page_dispose (GObject *object)
{
  SkCupPage *self = SK_CUP_PAGE (object);

  g_clear_handle_id (&self->update_idle, g_source_remove);
  if (self->model != NULL)
    g_signal_handlers_disconnect_by_data (self->model, self);
  g_clear_object (&self->model);
  g_clear_pointer (&self->recalled, g_free);
  g_clear_pointer (&self->status, g_free);
  G_OBJECT_CLASS (sk_cup_page_parent_class)->dispose (object);
}

static void
sk_cup_page_class_init (SkCupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_cup_page_dispose;
  widget_class->map = sk_cup_page_map;
  widget_class->grab_focus = sk_cup_page_grab_focus;
  sk_cup_commands_install (widget_class);
  gtk_widget_class_install_action (widget_class, "cup.recall", "i", on_recall);
  gtk_widget_class_install_action (widget_class, "cup.show-current", NULL, on_show_current);

  g_type_ensure (SK_TYPE_COLUMNS);
  g_type_ensure (SK_TYPE_CUP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/pages/cup/cup-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, view);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, main_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, tools);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, countdown);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, tool_buttons);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, pause_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, extend_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, sit_out_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, notices);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, hint);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, arrivals);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, footer);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, join_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, all_play_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, arrivals_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, more_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, fewer_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, round_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, withdraw_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, finish_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, past);
}

static void
sk_cup_page_init (SkCupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_cup_view_put (self->view, SK_CUP_SLOT_BUTTON, GTK_WIDGET (self->main_button));
  sk_cup_view_put (self->view, SK_CUP_SLOT_TOOLS, self->tools);
  sk_cup_view_put (self->view, SK_CUP_SLOT_NOTICES, self->notices);
  sk_cup_view_put (self->view, SK_CUP_SLOT_FOOTER, self->footer);
  sk_cup_view_put (self->view, SK_CUP_SLOT_END, GTK_WIDGET (self->past));
  /* Three labels in a longer language must not widen a narrow window. */
  for (GtkWidget *tool = gtk_widget_get_first_child (self->tool_buttons); tool != NULL;
       tool = gtk_widget_get_next_sibling (tool))
    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (tool))),
                             PANGO_ELLIPSIZE_END);
  sk_signal_follow (self->main_button, "clicked", on_main_clicked, self);
  sk_signal_follow (self->arrivals_button, "toggled", on_arrivals_toggled, self);
}

SkPage *
sk_cup_page_new (SkSessionManager *sessions, SkSession *session)
{
  SkCupPage *self = g_object_new (SK_TYPE_CUP_PAGE, NULL);

  self->sessions = sessions;
  self->session = session;
  self->model = g_object_ref (sk_session_get_cup (session));
  sk_cup_countdown_attach (self->countdown, self->model);
  sk_signal_follow (self->model, "changed", on_changed, self);
  sk_signal_follow (self->model, "stage-changed", on_stage_changed, self);
  sk_signal_follow (self->model, "recalled", on_recalled, self);
  gtk_toggle_button_set_active (
      self->arrivals_button,
      is_local (self) && sk_cup_model_get_cup (self->model)->stage == SK_CUP_GATHERING);
  return SK_PAGE (self);
}

SkCupModel *
sk_cup_page_get_model (SkCupPage *self)
{
  return self->model;
}

void
sk_cup_page_show_current (SkCupPage *self)
{
  g_clear_pointer (&self->recalled, g_free);
  queue_update (self);
}
