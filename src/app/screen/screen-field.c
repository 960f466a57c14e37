/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/screen/screen-field.h"

#include "app/pages/match/outcome.h"
#include "app/widgets/ranking-view.h"
#include "app/widgets/zoom-bin.h"
#include "core/object.h"
#include "games/game-uis.h"
#include "playfield/action/action-field.h"

#include <glib/gi18n.h>

#define BOARD_WIDTH 800
#define BOARD_HEIGHT 520

struct _SkScreenField
{
  AdwBin parent_instance;

  AdwBin *frame;
  GtkWidget *veil;
  GtkLabel *title;
  AdwBin *ranking;

  SkPlayfield *playfield;
  /* One of the two. */
  SkMatchClient *match;
  SkReplayReceiver *replay;
};

G_DEFINE_FINAL_TYPE (SkScreenField, sk_screen_field, ADW_TYPE_BIN)

/* A board of two stays in view, and the caption says who has won. */
static void
show_ranking (SkScreenField *self)
{
  const SkResult *result = sk_match_client_get_result (self->match);
  g_autofree char *title = NULL;

  if (sk_match_client_get_state (self->match) != SK_MATCH_OVER
      || !sk_match_client_get_seating (self->match)->setup.mode->is_new || result->n_seats <= 2)
    return;
  title = sk_outcome_get_title (result);
  gtk_label_set_text (self->title,
                      result->outcome == SK_OUTCOME_SCORED ? _ ("Final Score") : title);
  adw_bin_set_child (self->ranking, sk_ranking_view_new (result, NULL));
  gtk_widget_set_visible (self->veil, TRUE);
}

static GObject *
get_source (SkScreenField *self)
{
  return self->match != NULL ? G_OBJECT (self->match) : G_OBJECT (self->replay);
}

static void
clear (SkScreenField *self)
{
  if (self->playfield != NULL)
    g_signal_handlers_disconnect_by_data (get_source (self), self->playfield);
  self->playfield = NULL;
  adw_bin_set_child (self->frame, NULL);
  gtk_widget_set_visible (self->veil, FALSE);
}

/* An action game scales its lettering with its picture. A board has labels of the usual size. */
static GtkWidget *
magnify (SkPlayfield *playfield)
{
  if (SK_IS_ACTION_FIELD (playfield))
    return GTK_WIDGET (playfield);
  return g_object_new (SK_TYPE_ZOOM_BIN, "least-width", BOARD_WIDTH, "least-height", BOARD_HEIGHT,
                       "child", playfield, NULL);
}

static void
begin (SkScreenField *self, const SkSeating *seating)
{
  GType type = sk_game_ui_for_game (seating->setup.game)->get_playfield_type ();

  gtk_widget_set_visible (self->veil, FALSE);
  if (self->playfield == NULL || G_OBJECT_TYPE (self->playfield) != type)
    {
      clear (self);
      self->playfield = g_object_new (type, NULL);
      adw_bin_set_child (self->frame, magnify (self->playfield));
      sk_signal_follow (get_source (self), "view", sk_playfield_show_view, self->playfield);
      if (self->match != NULL)
        sk_signal_follow (self->playfield, "finished", show_ranking, self);
    }
  sk_playfield_begin (self->playfield, seating);
}

/* A match */

static void
on_match_began (SkScreenField *self)
{
  begin (self, sk_match_client_get_seating (self->match));
}

static void
on_reseated (SkScreenField *self)
{
  sk_playfield_reseat (self->playfield, sk_match_client_get_seating (self->match));
}

static void
on_state_changed (SkScreenField *self)
{
  gboolean has_match = sk_match_client_get_state (self->match) >= SK_MATCH_RUNNING;

  gtk_widget_set_visible (GTK_WIDGET (self), has_match);
  if (!has_match)
    clear (self);
}

/* A replay */

static void
update_speed (SkScreenField *self)
{
  double speed = sk_replay_receiver_get_speed (self->replay);

  if (!SK_IS_ACTION_FIELD (self->playfield))
    return;
  if (speed > 0)
    sk_action_field_set_speed (SK_ACTION_FIELD (self->playfield), speed);
  sk_action_field_set_frozen (SK_ACTION_FIELD (self->playfield), speed == 0);
}

static void
begin_replay (SkScreenField *self)
{
  const SkSeating *seating = sk_replay_receiver_get_seating (self->replay);

  if (seating == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)))
    {
      clear (self);
      return;
    }
  begin (self, seating);
  update_speed (self);
  sk_replay_receiver_repeat_view (self->replay);
}

static void
sk_screen_field_class_init (SkScreenFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SK_TYPE_ZOOM_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/screen/screen-field.ui");
  gtk_widget_class_bind_template_child (widget_class, SkScreenField, frame);
  gtk_widget_class_bind_template_child (widget_class, SkScreenField, veil);
  gtk_widget_class_bind_template_child (widget_class, SkScreenField, title);
  gtk_widget_class_bind_template_child (widget_class, SkScreenField, ranking);
}

static void
sk_screen_field_init (SkScreenField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sk_screen_field_new (SkMatchClient *match)
{
  SkScreenField *self = g_object_new (SK_TYPE_SCREEN_FIELD, NULL);

  self->match = match;
  sk_signal_follow (match, "began", on_match_began, self);
  sk_signal_follow (match, "reseated", on_reseated, self);
  sk_signal_follow (match, "notify::state", on_state_changed, self);
  return GTK_WIDGET (self);
}

GtkWidget *
sk_screen_field_new_for_replay (SkReplayReceiver *replay)
{
  SkScreenField *self = g_object_new (SK_TYPE_SCREEN_FIELD, NULL);

  self->replay = replay;
  sk_signal_follow (self, "notify::visible", begin_replay, self);
  sk_signal_follow (replay, "began", begin_replay, self);
  sk_signal_follow (replay, "changed", update_speed, self);
  return GTK_WIDGET (self);
}
