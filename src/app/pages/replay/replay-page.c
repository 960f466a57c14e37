/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/replay/replay-page.h"

#include "app/pages/match/sitting.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "games/game-uis.h"
#include "playfield/action/action-field.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

static const double speeds[] = { 1, 2, 4, 0.25, 0.5 };

struct _SkReplayPage
{
  AdwBin parent_instance;

  AdwBin *screen;
  GtkWidget *cut_off_label;
  GtkButton *play_button;
  GtkAdjustment *position;
  GtkLabel *time_label;
  GtkButton *speed_button;
  GtkWidget *shelf_buttons;
  GtkButton *keep_button;
  GtkActionable *export_button;

  SkReplay *replay;
  SkSeating seating;
  SkPlayfield *playfield;
  SkReplayStore *shelf;
  char *name;

  guint index;
  guint speed;
  /* While it plays: the timer for the next view, and when the replay's time was 0. */
  guint timer;
  gint64 origin;
  gboolean is_moving_slider;
};

G_DEFINE_FINAL_TYPE (SkReplayPage, sk_replay_page, ADW_TYPE_BIN)

static int
get_time (SkReplayPage *self, guint index)
{
  return sk_replay_get_time (self->replay, index);
}

static guint
get_last (SkReplayPage *self)
{
  return sk_replay_get_length (self->replay) - 1;
}

static void
show_view (SkReplayPage *self, guint index)
{
  g_autoptr (JsonObject) view = sk_replay_dup_view (self->replay, index);
  int now = get_time (self, index) / 1000;
  int end = get_time (self, get_last (self)) / 1000;
  g_autofree char *text =
      g_strdup_printf ("%d:%02d / %d:%02d", now / 60, now % 60, end / 60, end % 60);

  self->index = index;
  gtk_label_set_text (self->time_label, text);
  self->is_moving_slider = TRUE;
  gtk_adjustment_set_value (self->position, get_time (self, index));
  self->is_moving_slider = FALSE;

  if (view != NULL)
    sk_playfield_show_view (self->playfield, sk_seating_get_own_seat (&self->seating), view);
}

static void
set_button (GtkButton *button, const char *icon_name, const char *name)
{
  gtk_button_set_icon_name (button, icon_name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), name);
  sk_widget_set_name (GTK_WIDGET (button), name);
}

static void
show_state (SkReplayPage *self)
{
  gboolean is_playing = self->timer != 0;
  SkActionField *field =
      SK_IS_ACTION_FIELD (self->playfield) ? SK_ACTION_FIELD (self->playfield) : NULL;
  g_autofree char *speed = g_strdup_printf ("%g×", speeds[self->speed]);

  set_button (self->play_button,
              is_playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic",
              is_playing ? _ ("Pause") : C_ ("replay", "Play"));
  gtk_button_set_label (self->speed_button, speed);
  if (field == NULL)
    return;

  sk_action_field_set_speed (field, speeds[self->speed]);
  /* At the true end the last explosion may play out. */
  sk_action_field_set_frozen (
      field, !is_playing && (self->index < get_last (self) || sk_replay_is_cut_off (self->replay)));
}

static void on_view_due (gpointer user_data);

static void
await_next_view (SkReplayPage *self)
{
  double due = self->origin + get_time (self, self->index + 1) * 1000.0 / speeds[self->speed];

  self->timer =
      g_timeout_add_once (MAX (0, (due - g_get_monotonic_time ()) / 1000), on_view_due, self);
}

static void
on_view_due (gpointer user_data)
{
  SkReplayPage *self = user_data;
  double time = (g_get_monotonic_time () - self->origin) / 1000.0 * speeds[self->speed];

  self->timer = 0;
  show_view (self, MAX (self->index + 1, sk_replay_find (self->replay, MIN (time, G_MAXINT))));
  if (self->index < get_last (self))
    await_next_view (self);
  else
    show_state (self);
}

static void
set_playing (SkReplayPage *self, gboolean is_playing)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->origin =
      g_get_monotonic_time () - get_time (self, self->index) * 1000.0 / speeds[self->speed];
  if (is_playing && self->index < get_last (self))
    await_next_view (self);
  show_state (self);
}

/* A view is whole, so a playfield that starts afresh needs no other. */
static void
seek (SkReplayPage *self, guint index)
{
  gboolean was_playing = self->timer != 0;

  sk_playfield_begin (self->playfield, &self->seating);
  show_view (self, index);
  set_playing (self, was_playing);
}

static void
on_slider_moved (SkReplayPage *self)
{
  if (!self->is_moving_slider)
    seek (self, sk_replay_find (self->replay, gtk_adjustment_get_value (self->position)));
}

static void
toggle_playing (GtkWidget *widget, const char *action, GVariant *target)
{
  SkReplayPage *self = SK_REPLAY_PAGE (widget);

  if (self->index == get_last (self))
    seek (self, 0);
  set_playing (self, self->timer == 0);
}

static void
step (GtkWidget *widget, const char *action, GVariant *direction)
{
  SkReplayPage *self = SK_REPLAY_PAGE (widget);

  if (g_variant_get_int32 (direction) < 0 && self->index > 0)
    seek (self, self->index - 1);
  else if (g_variant_get_int32 (direction) > 0 && self->index < get_last (self))
    show_view (self, self->index + 1);
  set_playing (self, FALSE);
}

static void
change_speed (SkReplayPage *self)
{
  self->speed = (self->speed + 1) % G_N_ELEMENTS (speeds);
  set_playing (self, self->timer != 0);
}

static void
toggle_kept (SkReplayPage *self)
{
  sk_replay_store_set_kept (self->shelf, self->name,
                            !sk_replay_store_is_kept (self->shelf, self->name));
}

static void
on_shelf_changed (SkReplayPage *self)
{
  gboolean is_kept = sk_replay_store_is_kept (self->shelf, self->name);
  g_autoptr (GFile) shelved = sk_replay_store_find (self->shelf, self->name);

  gtk_widget_set_visible (self->shelf_buttons, shelved != NULL);
  set_button (self->keep_button, is_kept ? "starred-symbolic" : "non-starred-symbolic",
              is_kept ? _ ("Stop Keeping") : _ ("Keep"));
}

static gboolean
sk_replay_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SK_REPLAY_PAGE (widget)->play_button));
}

static void
sk_replay_page_dispose (GObject *object)
{
  SkReplayPage *self = SK_REPLAY_PAGE (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->replay, sk_replay_free);
  g_clear_pointer (&self->name, g_free);
  g_clear_object (&self->shelf);
  sk_seating_clear (&self->seating);
  G_OBJECT_CLASS (sk_replay_page_parent_class)->dispose (object);
}

static void
sk_replay_page_class_init (SkReplayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_replay_page_dispose;
  widget_class->focus = sk_compat_focus_child;
  widget_class->grab_focus = sk_replay_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "replay.toggle", NULL, toggle_playing);
  gtk_widget_class_install_action (widget_class, "replay.step", "i", step);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, 0, "replay.toggle", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_comma, 0, "replay.step", "i", -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_period, 0, "replay.step", "i", 1);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/replay/replay-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, screen);
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, cut_off_label);
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, position);
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, time_label);
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, speed_button);
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, shelf_buttons);
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, keep_button);
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, export_button);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_moved);
  gtk_widget_class_bind_template_callback (widget_class, change_speed);
  gtk_widget_class_bind_template_callback (widget_class, toggle_kept);
}

static void
sk_replay_page_init (SkReplayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* A board is shown as its player saw it. A real-time game has no secrets, and no controls to show
 * to a spectator. */
static gboolean
take_seating (SkReplayPage *self, JsonObject *match)
{
  SkSeating *seating = &self->seating;
  int seat;

  if (!sk_sitting_read_seating (seating, match))
    return FALSE;

  seat = sk_view_get_seat (match, "seat", seating->setup.n_seats);
  seating->is_local = TRUE;
  seating->is_replay = TRUE;
  if (seat != SK_NO_SEAT && !sk_game_is_real_time (seating->setup.game))
    seating->is_here[seat] = TRUE;
  return TRUE;
}

SkReplayPage *
sk_replay_page_new (SkReplay *replay, GFile *file, SkReplayStore *shelf, GError **error)
{
  SkReplayPage *self = g_object_new (SK_TYPE_REPLAY_PAGE, NULL);

  self->replay = replay;
  if (!take_seating (self, sk_replay_get_match (replay)))
    {
      g_set_error_literal (error, SK_REPLAY_ERROR, SK_REPLAY_ERROR_NEWER,
                           _ ("It is of a game that only a newer Skirmish has."));
      g_object_unref (g_object_ref_sink (self));
      return NULL;
    }

  self->shelf = g_object_ref (shelf);
  self->name = sk_replay_store_name_file (file);
  g_object_set (self->export_button, "action-target", g_variant_new_string (self->name),
                "action-name", "win.export-replay", NULL);
  g_signal_connect_object (shelf, "changed", G_CALLBACK (on_shelf_changed), self,
                           G_CONNECT_SWAPPED);
  on_shelf_changed (self);

  self->playfield =
      g_object_new (sk_game_ui_for_game (self->seating.setup.game)->get_playfield_type (), NULL);
  adw_bin_set_child (self->screen, GTK_WIDGET (self->playfield));
  gtk_widget_set_visible (self->cut_off_label, sk_replay_is_cut_off (replay));
  gtk_adjustment_set_upper (self->position, get_time (self, get_last (self)));
  seek (self, 0);
  set_playing (self, TRUE);
  return self;
}

char *
sk_replay_page_describe (SkReplayPage *self)
{
  g_autofree char *players = sk_wording_list_players (sk_replay_get_match (self->replay));
  GString *line = g_string_new (_ (self->seating.setup.game->title));

  sk_wording_append (line, players);
  return g_string_free (line, FALSE);
}
