/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/match/match-page.h"

#include "app/pages/match/outcome.h"
#include "app/pages/match/result-panel.h"
#include "playfield/action/action-field.h"
#include "playfield/compat.h"
#include "playfield/sound/sound.h"
#include "store/recorder.h"
#include "store/replay-store.h"

struct _SkMatchPage
{
  AdwBin parent_instance;

  GtkOverlay *overlay;
  GtkScrolledWindow *veil;
  AdwBin *bar;

  const SkGameUi *ui;
  SkStore *store;
  SkPlayfield *playfield;
  SkSitting *sitting;
  GSignalGroup *sitting_signals;
  gboolean has_own_form;

  SkRecorder *recorder;
  SkResult result;
  gboolean has_result;
  GtkWidget *result_panel;
  guint last_key_down;
};

enum
{
  SIGNAL_START,
  SIGNAL_ABANDON,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkMatchPage, sk_match_page, ADW_TYPE_BIN)

static void
on_view (SkMatchPage *self, int seat, JsonObject *view)
{
  if (self->recorder != NULL
      && seat == sk_seating_get_own_seat (sk_sitting_get_seating (self->sitting)))
    sk_recorder_add (self->recorder, view);
  sk_playfield_set_round_trip (self->playfield, sk_sitting_get_round_trip (self->sitting));
  sk_playfield_show_view (self->playfield, seat, view);
}

static void
on_refused (SkMatchPage *self, int seat)
{
  if (seat != SK_NO_SEAT)
    sk_playfield_refused (self->playfield, seat);
}

static void
store_match (SkMatchPage *self, JsonObject *last_view)
{
  g_autoptr (SkRecorder) recorder = g_steal_pointer (&self->recorder);
  g_autoptr (GBytes) replay = NULL;

  sk_recorder_add (recorder, last_view);
  replay = sk_recorder_finish (recorder);
  sk_store_add_with_replay (self->store, &self->result, replay);
}

static void
on_ended (SkMatchPage *self, JsonObject *view)
{
  const SkResult *result = &self->result;
  const SkSetup *setup = &sk_playfield_get_seating (self->playfield)->setup;

  self->result = sk_outcome_read (sk_playfield_get_seating (self->playfield), view);
  self->has_result = TRUE;

  /* A game for points that was left before the first point was never really played. */
  if (result->outcome == SK_OUTCOME_SCORED && result->score == 0 && result->reason != NULL)
    return;
  /* A game with its own form may be reset at any time, and that is no loss. */
  if (self->has_own_form && result->reason != NULL)
    return;
  if (self->recorder != NULL)
    store_match (self, view);
  else if (result->outcome == SK_OUTCOME_WON && sk_setup_is_saved (setup))
    sk_store_add (self->store, result);
}

static void
on_send (SkMatchPage *self, int seat, JsonObject *message)
{
  if (self->sitting != NULL)
    sk_sitting_send (self->sitting, seat, message);
}

static gboolean
is_typing (SkMatchPage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return root != NULL && GTK_IS_EDITABLE (gtk_root_get_focus (root));
}

static void
on_finished (SkMatchPage *self)
{
  g_autofree char *detail = NULL;
  SkOutcome outcome = self->result.outcome;

  if (self->has_own_form || !self->has_result)
    return;

  detail = sk_playfield_describe_result (self->playfield);
  self->result_panel = sk_result_panel_new (self->sitting, self->store, &self->result, detail);
  if (sk_game_is_real_time (self->ui->game))
    {
      gtk_scrolled_window_set_child (self->veil, self->result_panel);
      gtk_widget_set_visible (GTK_WIDGET (self->veil), TRUE);
    }
  else
    adw_bin_set_child (self->bar, self->result_panel);

  sk_sound_play (outcome == SK_OUTCOME_WON || outcome == SK_OUTCOME_SHARED ? SK_SOUND_VICTORY
                                                                           : SK_SOUND_DEFEAT,
                 0);
  if (!is_typing (self))
    gtk_widget_grab_focus (self->result_panel);
}

static void
on_start (SkMatchPage *self, const char *name, SkLevel level)
{
  self->has_own_form = TRUE;
  g_signal_emit (self, signals[SIGNAL_START], 0, name, level);
}

static void
on_abandon (SkMatchPage *self)
{
  g_signal_group_set_target (self->sitting_signals, NULL);
  g_clear_object (&self->sitting);
  g_signal_emit (self, signals[SIGNAL_ABANDON], 0);
}

/* Fire is often still held when the game ends, and its repeats must not press Play Again. */
static gboolean
on_key_pressed (SkMatchPage *self, guint keyval, guint code)
{
  gboolean is_repeat = code == self->last_key_down;

  self->last_key_down = code;
  return is_repeat && self->result_panel != NULL;
}

static void
on_key_released (SkMatchPage *self, guint keyval, guint code)
{
  if (code == self->last_key_down)
    self->last_key_down = 0;
}

static void
on_focus_left (SkMatchPage *self)
{
  self->last_key_down = 0;
}

static gboolean
sk_match_page_grab_focus (GtkWidget *widget)
{
  SkMatchPage *self = SK_MATCH_PAGE (widget);

  return gtk_widget_grab_focus (self->result_panel != NULL ? self->result_panel
                                                           : GTK_WIDGET (self->playfield));
}

static void
sk_match_page_dispose (GObject *object)
{
  SkMatchPage *self = SK_MATCH_PAGE (object);

  g_clear_object (&self->sitting_signals);
  g_clear_object (&self->sitting);
  g_clear_object (&self->store);
  g_clear_pointer (&self->recorder, sk_recorder_free);
  G_OBJECT_CLASS (sk_match_page_parent_class)->dispose (object);
}

static void
sk_match_page_class_init (SkMatchPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_match_page_dispose;
  widget_class->focus = sk_compat_focus_child;
  widget_class->grab_focus = sk_match_page_grab_focus;

  signals[SIGNAL_START] = g_signal_new ("start", SK_TYPE_MATCH_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_INT);
  signals[SIGNAL_ABANDON] = g_signal_new ("abandon", SK_TYPE_MATCH_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/match/match-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkMatchPage, overlay);
  gtk_widget_class_bind_template_child (widget_class, SkMatchPage, veil);
  gtk_widget_class_bind_template_child (widget_class, SkMatchPage, bar);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_left);
}

static void
sk_match_page_init (SkMatchPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->sitting_signals = g_signal_group_new (SK_TYPE_SITTING);
  g_signal_group_connect_swapped (self->sitting_signals, "view", G_CALLBACK (on_view), self);
  g_signal_group_connect_swapped (self->sitting_signals, "refused", G_CALLBACK (on_refused), self);
  g_signal_group_connect_swapped (self->sitting_signals, "ended", G_CALLBACK (on_ended), self);
}

SkMatchPage *
sk_match_page_new (const SkGameUi *ui, SkStore *store)
{
  SkMatchPage *self = g_object_new (SK_TYPE_MATCH_PAGE, NULL);

  self->ui = ui;
  self->store = g_object_ref (store);
  self->playfield = g_object_new (ui->get_playfield_type (), NULL);
  g_object_connect (self->playfield, "swapped-object-signal::send", on_send, self,
                    "swapped-object-signal::finished", on_finished, self,
                    "swapped-object-signal::start", on_start, self,
                    "swapped-object-signal::abandon", on_abandon, self, NULL);
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->playfield));
  sk_sound_prepare ();
  return self;
}

gboolean
sk_match_page_is_remote (SkMatchPage *self)
{
  return self->sitting != NULL && !sk_sitting_get_seating (self->sitting)->is_local;
}

void
sk_match_page_begin (SkMatchPage *self, SkSitting *sitting)
{
  const SkSeating *seating = sk_sitting_get_seating (sitting);

  g_signal_group_set_target (self->sitting_signals, sitting);
  g_set_object (&self->sitting, sitting);

  g_clear_pointer (&self->recorder, sk_recorder_free);
  /* A saved game is spread over many sittings, and no one of them is its story. */
  if (sk_seating_count_here (seating) > 0 && !sk_setup_is_saved (&seating->setup))
    self->recorder = sk_recorder_new (sk_sitting_get_match (sitting));

  self->has_result = FALSE;
  self->result_panel = NULL;
  gtk_widget_set_visible (GTK_WIDGET (self->veil), FALSE);
  gtk_scrolled_window_set_child (self->veil, NULL);
  adw_bin_set_child (self->bar, NULL);

  sk_playfield_begin (self->playfield, seating);
  if (SK_IS_ACTION_FIELD (self->playfield))
    sk_action_field_set_speed (SK_ACTION_FIELD (self->playfield),
                               seating->is_slow ? SK_SLOW_SPEED / 100.0 : 1);
}

gboolean
sk_match_page_has_own_form (SkMatchPage *self)
{
  return self->has_own_form;
}

void
sk_match_page_interrupt (SkMatchPage *self)
{
  sk_playfield_interrupt (self->playfield);
}
