/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/replay/replay-page.h"

#include "app/widgets/parts.h"
#include "app/wording.h"
#include "client/screen/replay-sender.h"
#include "core/object.h"
#include "core/text.h"
#include "games/game-uis.h"
#include "playfield/action/action-field.h"
#include "playfield/keyboard.h"

#include <glib/gi18n.h>

struct _SkReplayPage
{
  SkPage parent_instance;

  AdwBin *screen;
  GtkWidget *cut_off_label;
  GtkButton *play_button;
  GtkAdjustment *position;
  GtkLabel *time_label;
  GtkButton *speed_button;
  GtkWidget *screen_button;
  GtkWidget *file_buttons;
  GtkButton *keep_button;
  GtkActionable *export_button;

  SkReplayPlayer *player;
  SkReplaySender *sender;
  SkPlayfield *playfield;
  SkReplayStore *replays;
  char *name;

  gboolean is_moving_slider;
};

G_DEFINE_FINAL_TYPE (SkReplayPage, sk_replay_page, SK_TYPE_PAGE)

static void
on_began (SkReplayPage *self)
{
  sk_playfield_begin (self->playfield, sk_replay_player_get_seating (self->player));
}

static void
on_reseated (SkReplayPage *self)
{
  sk_playfield_reseat (self->playfield, sk_replay_player_get_seating (self->player));
}

static void
show_time (SkReplayPage *self)
{
  int time = sk_replay_player_get_time (self->player);
  g_autofree char *now = sk_text_format_time (time / 1000);
  g_autofree char *end = sk_text_format_time (sk_replay_player_get_duration (self->player) / 1000);
  g_autofree char *text = g_strjoin (" / ", now, end, NULL);

  gtk_label_set_text (self->time_label, text);
  self->is_moving_slider = TRUE;
  gtk_adjustment_set_value (self->position, time);
  self->is_moving_slider = FALSE;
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
  gboolean is_playing = sk_replay_player_is_playing (self->player);
  SkActionField *field =
      SK_IS_ACTION_FIELD (self->playfield) ? SK_ACTION_FIELD (self->playfield) : NULL;
  g_autofree char *speed = g_strdup_printf ("%g×", sk_replay_player_get_speed (self->player));

  set_button (self->play_button,
              is_playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic",
              is_playing ? _ ("Pause") : C_ ("replay", "Play"));
  gtk_button_set_label (self->speed_button, speed);
  if (field == NULL)
    return;

  sk_action_field_set_speed (field, sk_replay_player_get_speed (self->player));
  /* At the true end the last explosion may play out. */
  sk_action_field_set_frozen (field, !is_playing && !sk_replay_player_is_over (self->player));
}

static void
on_slider_moved (SkReplayPage *self)
{
  if (!self->is_moving_slider)
    sk_replay_player_seek (self->player, (int) gtk_adjustment_get_value (self->position));
}

static void
toggle_playing (GtkWidget *widget, const char *action, GVariant *target)
{
  SkReplayPage *self = SK_REPLAY_PAGE (widget);

  sk_replay_player_set_playing (self->player, !sk_replay_player_is_playing (self->player));
}

static void
step (GtkWidget *widget, const char *action, GVariant *direction)
{
  sk_replay_player_step (SK_REPLAY_PAGE (widget)->player, g_variant_get_int32 (direction));
}

static gboolean
on_key_pressed (GtkWidget *widget, guint keyval, guint code, GdkModifierType modifiers)
{
  char key = sk_keyboard_match (keyval, code, "p,.");

  if (key == '\0' || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;

  if (key == 'p')
    gtk_widget_activate_action (widget, "replay.toggle", NULL);
  else
    gtk_widget_activate_action (widget, "replay.step", "i", key == ',' ? -1 : 1);
  return GDK_EVENT_STOP;
}

static void
change_speed (SkReplayPage *self)
{
  sk_replay_player_change_speed (self->player);
}

static void
toggle_kept (SkReplayPage *self)
{
  sk_replay_store_set_kept (self->replays, self->name,
                            !sk_replay_store_is_kept (self->replays, self->name));
}

static void
on_replays_changed (SkReplayPage *self)
{
  gboolean is_kept = sk_replay_store_is_kept (self->replays, self->name);
  g_autoptr (GFile) stored = sk_replay_store_find (self->replays, self->name);

  gtk_widget_set_visible (self->file_buttons, stored != NULL);
  set_button (self->keep_button, is_kept ? "starred-symbolic" : "non-starred-symbolic",
              is_kept ? _ ("Stop Keeping") : _ ("Keep"));
}

static void
sk_replay_page_interrupt (SkPage *page)
{
  sk_replay_player_set_playing (SK_REPLAY_PAGE (page)->player, FALSE);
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

  g_clear_object (&self->sender);
  g_clear_object (&self->player);
  g_clear_pointer (&self->name, g_free);
  g_clear_object (&self->replays);
  G_OBJECT_CLASS (sk_replay_page_parent_class)->dispose (object);
}

static void
sk_replay_page_class_init (SkReplayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_replay_page_dispose;
  SK_PAGE_CLASS (klass)->interrupt = sk_replay_page_interrupt;
  widget_class->grab_focus = sk_replay_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "replay.toggle", NULL, toggle_playing);
  gtk_widget_class_install_action (widget_class, "replay.step", "i", step);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/replay/replay-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, screen);
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, cut_off_label);
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, position);
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, time_label);
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, speed_button);
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, screen_button);
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, file_buttons);
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, keep_button);
  gtk_widget_class_bind_template_child (widget_class, SkReplayPage, export_button);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, change_speed);
  gtk_widget_class_bind_template_callback (widget_class, toggle_kept);
}

static void
sk_replay_page_init (SkReplayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_game (SkReplayPage *self, const SkGameUi *ui)
{
  g_autofree char *players = sk_replay_player_list_names (self->player);
  g_autoptr (GString) subtitle = g_string_new (_ (ui->game->title));

  sk_wording_append (subtitle, players);
  sk_page_set_game (SK_PAGE (self), ui);
  g_object_set (self, "title", _ ("Replay"), "subtitle", subtitle->str, NULL);
  self->playfield = g_object_new (ui->get_playfield_type (), NULL);
  adw_bin_set_child (self->screen, GTK_WIDGET (self->playfield));
}

SkPage *
sk_replay_page_new (SkReplayPlayer *player, GFile *file, SkReplayStore *replays, SkSession *party)
{
  SkReplayPage *self = g_object_new (SK_TYPE_REPLAY_PAGE, NULL);

  self->player = g_object_ref (player);
  self->replays = g_object_ref (replays);
  self->name = sk_replay_store_name_file (file);
  g_object_set (self->export_button, "action-target", g_variant_new_string (self->name),
                "action-name", "win.export-replay", NULL);
  sk_signal_follow (replays, "changed", on_replays_changed, self);
  on_replays_changed (self);

  show_game (self, sk_game_ui_for_game (sk_replay_player_get_seating (player)->setup.game));
  gtk_widget_set_visible (self->cut_off_label, sk_replay_player_is_cut_off (player));
  gtk_adjustment_set_upper (self->position, sk_replay_player_get_duration (player));
  sk_signal_follow (player, "began", on_began, self);
  sk_signal_follow (player, "reseated", on_reseated, self);
  sk_signal_follow (player, "view", sk_playfield_show_view, self->playfield);
  sk_signal_follow (player, "notify::time", show_time, self);
  sk_signal_follow (player, "notify::playing", show_state, self);
  sk_signal_follow (player, "notify::speed", show_state, self);

  self->sender = sk_replay_sender_new (player, party);
  g_object_bind_property (self->sender, "showing", self->screen_button, "active",
                          G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (party, "has-screen", self->screen_button, "visible",
                          G_BINDING_SYNC_CREATE);
  sk_replay_player_seek (player, 0);
  sk_replay_player_set_playing (player, TRUE);
  return SK_PAGE (self);
}
