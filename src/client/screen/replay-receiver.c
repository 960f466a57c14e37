/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/screen/replay-receiver.h"

#include "client/match-result.h"
#include "core/object.h"
#include "games/games.h"
#include "protocol/screen.h"

struct _SkReplayReceiver
{
  GObject parent_instance;

  SkSeating seating;
  JsonObject *view;
  char sender[SK_NAME_SIZE];
  int speed;
};

enum
{
  SIGNAL_BEGAN,
  SIGNAL_VIEW,
  SIGNAL_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkReplayReceiver, sk_replay_receiver, G_TYPE_OBJECT)

static void
clear (SkReplayReceiver *self)
{
  sk_seating_clear (&self->seating);
  g_clear_pointer (&self->view, json_object_unref);
}

static void
end (SkReplayReceiver *self)
{
  clear (self);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
begin (SkReplayReceiver *self, JsonObject *message)
{
  SkMatchEvent match = sk_event_read_match (message, sk_games);

  clear (self);
  if (match.setup.game == NULL)
    return;
  sk_seating_read_replay (&self->seating, &match);
  g_signal_emit (self, signals[SIGNAL_BEGAN], 0);
}

static void
take_view (SkReplayReceiver *self, JsonObject *view)
{
  g_clear_pointer (&self->view, json_object_unref);
  self->view = json_object_ref (view);
  sk_replay_receiver_repeat_view (self);
}

static void
on_show (SkReplayReceiver *self, JsonObject *message)
{
  SkShowMessage show = sk_show_read (message);
  gboolean is_match = sk_json_is_type (show.message, "match");
  gboolean has_changed = is_match || show.speed != self->speed;

  if (show.is_over)
    {
      end (self);
      return;
    }
  self->speed = show.speed;
  g_strlcpy (self->sender, show.from, sizeof self->sender);
  if (is_match)
    begin (self, show.message);
  if (has_changed)
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  if (self->seating.setup.game != NULL && sk_json_is_type (show.message, "view"))
    take_view (self, show.message);
}

static void
on_client_added (SkReplayReceiver *self, SkClient *client)
{
  sk_signal_follow (client, "message::show", on_show, self);
  sk_signal_follow (client, "state-changed", end, self);
}

static void
sk_replay_receiver_finalize (GObject *object)
{
  clear (SK_REPLAY_RECEIVER (object));
  G_OBJECT_CLASS (sk_replay_receiver_parent_class)->finalize (object);
}

static void
sk_replay_receiver_class_init (SkReplayReceiverClass *klass)
{
  GType type = SK_TYPE_REPLAY_RECEIVER;

  G_OBJECT_CLASS (klass)->finalize = sk_replay_receiver_finalize;
  signals[SIGNAL_BEGAN] = sk_signal_new ("began", type, 0);
  signals[SIGNAL_VIEW] = sk_signal_new ("view", type, 2, G_TYPE_INT, JSON_TYPE_OBJECT);
  signals[SIGNAL_CHANGED] = sk_signal_new ("changed", type, 0);
}

static void
sk_replay_receiver_init (SkReplayReceiver *self)
{
}

SkReplayReceiver *
sk_replay_receiver_new (SkPeople *clients)
{
  SkReplayReceiver *self = g_object_new (SK_TYPE_REPLAY_RECEIVER, NULL);

  sk_signal_follow (clients, "added", on_client_added, self);
  return self;
}

const SkSeating *
sk_replay_receiver_get_seating (SkReplayReceiver *self)
{
  return self->seating.setup.game != NULL ? &self->seating : NULL;
}

void
sk_replay_receiver_repeat_view (SkReplayReceiver *self)
{
  if (self->view != NULL)
    g_signal_emit (self, signals[SIGNAL_VIEW], 0, sk_seating_get_own_seat (&self->seating),
                   self->view);
}

const char *
sk_replay_receiver_get_sender (SkReplayReceiver *self)
{
  return self->sender;
}

double
sk_replay_receiver_get_speed (SkReplayReceiver *self)
{
  return self->speed / 100.0;
}
