/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/replay-player.h"

#include "client/match-result.h"
#include "core/object.h"
#include "core/text.h"
#include "games/games.h"

static const double speeds[] = { 1, 2, 4, 0.25, 0.5 };

struct _SkReplayPlayer
{
  GObject parent_instance;

  SkReplay *replay;
  SkMatchEvent match;
  SkSeating seating;
  /* How many of them @seating has taken in. */
  guint n_handovers;

  guint index;
  gboolean is_over;
  guint speed;
  /* While it plays: the timer for the next view, and when the replay's time was 0. */
  guint timer;
  gint64 origin;
};

enum
{
  PROP_PLAYING = 1,
  PROP_SPEED,
  PROP_TIME,
  N_PROPERTIES,
};

enum
{
  SIGNAL_BEGAN,
  SIGNAL_RESEATED,
  SIGNAL_VIEW,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPERTIES];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkReplayPlayer, sk_replay_player, G_TYPE_OBJECT)

static guint
get_last (SkReplayPlayer *self)
{
  return sk_replay_get_length (self->replay) - 1;
}

/* How many microseconds after the origin the view at @index is due. */
static gint64
get_offset (SkReplayPlayer *self, guint index)
{
  return (gint64) (sk_replay_get_time (self->replay, index) * 1000.0 / speeds[self->speed]);
}

/* Makes the seating that of the view at @index. */
static void
seat_players (SkReplayPlayer *self, guint index)
{
  sk_seating_clear (&self->seating);
  sk_seating_read_replay (&self->seating, &self->match);

  self->n_handovers = sk_replay_count_handovers (self->replay, index);
  for (guint i = 0; i < self->n_handovers; i++)
    sk_seating_hand_over (&self->seating, sk_replay_get_handover (self->replay, i));
}

static void
show_view (SkReplayPlayer *self, guint index)
{
  g_autoptr (JsonObject) view = sk_replay_dup_view (self->replay, index);

  if (sk_replay_count_handovers (self->replay, index) != self->n_handovers)
    {
      seat_players (self, index);
      g_signal_emit (self, signals[SIGNAL_RESEATED], 0);
    }

  self->index = index;
  self->is_over = sk_view_get_phase (view) == SK_PHASE_OVER;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TIME]);
  if (view != NULL)
    g_signal_emit (self, signals[SIGNAL_VIEW], 0, sk_seating_get_own_seat (&self->seating), view);
}

static void on_view_due (gpointer user_data);

static void
await_next_view (SkReplayPlayer *self)
{
  gint64 wait = self->origin + get_offset (self, self->index + 1) - g_get_monotonic_time ();

  self->timer = g_timeout_add_once (MAX (wait, 0) / 1000, on_view_due, self);
}

static void
on_view_due (gpointer user_data)
{
  SkReplayPlayer *self = user_data;
  double time = (double) (g_get_monotonic_time () - self->origin) / 1000 * speeds[self->speed];

  self->timer = 0;
  show_view (self, MAX (self->index + 1, sk_replay_find (self->replay, MIN (time, G_MAXINT))));
  if (self->index < get_last (self))
    await_next_view (self);
  else
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

static void
restart_clock (SkReplayPlayer *self, gboolean is_playing)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->origin = g_get_monotonic_time () - get_offset (self, self->index);
  if (is_playing && self->index < get_last (self))
    await_next_view (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

/* A view is whole, so a playfield that starts afresh needs no other. */
static void
jump_to (SkReplayPlayer *self, guint index)
{
  seat_players (self, index);
  g_signal_emit (self, signals[SIGNAL_BEGAN], 0);
  show_view (self, index);
}

static void
sk_replay_player_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  SkReplayPlayer *self = SK_REPLAY_PLAYER (object);

  if (id == PROP_PLAYING)
    g_value_set_boolean (value, sk_replay_player_is_playing (self));
  else if (id == PROP_SPEED)
    g_value_set_double (value, sk_replay_player_get_speed (self));
  else
    g_value_set_int (value, sk_replay_player_get_time (self));
}

static void
sk_replay_player_finalize (GObject *object)
{
  SkReplayPlayer *self = SK_REPLAY_PLAYER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  sk_replay_free (self->replay);
  sk_seating_clear (&self->seating);
  G_OBJECT_CLASS (sk_replay_player_parent_class)->finalize (object);
}

static void
sk_replay_player_class_init (SkReplayPlayerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sk_replay_player_get_property;
  object_class->finalize = sk_replay_player_finalize;

  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, SK_PARAM_READABLE);
  properties[PROP_SPEED] =
      g_param_spec_double ("speed", NULL, NULL, 0, G_MAXDOUBLE, 1, SK_PARAM_READABLE);
  properties[PROP_TIME] = g_param_spec_int ("time", NULL, NULL, 0, G_MAXINT, 0, SK_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  signals[SIGNAL_BEGAN] = sk_signal_new ("began", SK_TYPE_REPLAY_PLAYER, 0);
  signals[SIGNAL_RESEATED] = sk_signal_new ("reseated", SK_TYPE_REPLAY_PLAYER, 0);
  signals[SIGNAL_VIEW] =
      sk_signal_new ("view", SK_TYPE_REPLAY_PLAYER, 2, G_TYPE_INT, JSON_TYPE_OBJECT);
}

static void
sk_replay_player_init (SkReplayPlayer *self)
{
}

SkReplayPlayer *
sk_replay_player_new (SkReplay *replay, GError **error)
{
  g_autoptr (SkReplayPlayer) self = g_object_new (SK_TYPE_REPLAY_PLAYER, NULL);

  self->replay = replay;
  if (!sk_replay_read_match (replay, sk_games, &self->match, error))
    return NULL;

  seat_players (self, 0);
  return g_steal_pointer (&self);
}

const SkSeating *
sk_replay_player_get_seating (SkReplayPlayer *self)
{
  return &self->seating;
}

JsonObject *
sk_replay_player_dup_match (SkReplayPlayer *self)
{
  SkMatchEvent match = self->match;

  for (guint i = 0; i < self->n_handovers; i++)
    {
      const SkSeatEvent *event = sk_replay_get_handover (self->replay, i);

      if (sk_event_apply_seat (event, &match.setup) && event->state == SK_SEAT_JOINED)
        g_strlcpy (match.names[event->seat], event->name, SK_NAME_SIZE);
    }
  return sk_event_match (&match);
}

JsonObject *
sk_replay_player_dup_view (SkReplayPlayer *self)
{
  return sk_replay_dup_view (self->replay, self->index);
}

char *
sk_replay_player_list_names (SkReplayPlayer *self)
{
  GString *names = g_string_new (NULL);

  for (int seat = 0; seat < self->match.setup.n_seats; seat++)
    sk_text_append (names, ", ", self->match.names[seat]);
  return g_string_free (names, FALSE);
}

int
sk_replay_player_get_time (SkReplayPlayer *self)
{
  return sk_replay_get_time (self->replay, self->index);
}

int
sk_replay_player_get_duration (SkReplayPlayer *self)
{
  return sk_replay_get_time (self->replay, get_last (self));
}

double
sk_replay_player_get_speed (SkReplayPlayer *self)
{
  return speeds[self->speed];
}

gboolean
sk_replay_player_is_playing (SkReplayPlayer *self)
{
  return self->timer != 0;
}

gboolean
sk_replay_player_is_cut_off (SkReplayPlayer *self)
{
  return sk_replay_is_cut_off (self->replay);
}

gboolean
sk_replay_player_is_over (SkReplayPlayer *self)
{
  return self->is_over;
}

void
sk_replay_player_set_playing (SkReplayPlayer *self, gboolean is_playing)
{
  if (is_playing && self->index == get_last (self))
    jump_to (self, 0);
  restart_clock (self, is_playing);
}

void
sk_replay_player_seek (SkReplayPlayer *self, int time)
{
  jump_to (self, sk_replay_find (self->replay, time));
  restart_clock (self, sk_replay_player_is_playing (self));
}

void
sk_replay_player_step (SkReplayPlayer *self, int direction)
{
  if (direction < 0 && self->index > 0)
    jump_to (self, self->index - 1);
  else if (direction > 0 && self->index < get_last (self))
    show_view (self, self->index + 1);
  restart_clock (self, FALSE);
}

void
sk_replay_player_change_speed (SkReplayPlayer *self)
{
  self->speed = (self->speed + 1) % G_N_ELEMENTS (speeds);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPEED]);
  restart_clock (self, sk_replay_player_is_playing (self));
}
