/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/playfield.h"

#include "playfield/gamepad/gamepads.h"

typedef struct
{
  SkSeating seating;
  gint64 round_trip;
  gboolean has_poor_link;
  gboolean finished;
} SkPlayfieldPrivate;

enum
{
  SIGNAL_SEND,
  SIGNAL_FINISHED,
  SIGNAL_REVIEWED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SkPlayfield, sk_playfield, ADW_TYPE_BIN)

static void
sk_playfield_finalize (GObject *object)
{
  SkPlayfieldPrivate *priv = sk_playfield_get_instance_private (SK_PLAYFIELD (object));

  sk_seating_clear (&priv->seating);
  G_OBJECT_CLASS (sk_playfield_parent_class)->finalize (object);
}

static void
sk_playfield_class_init (SkPlayfieldClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_playfield_finalize;

  signals[SIGNAL_SEND] = g_signal_new ("send", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 2, G_TYPE_INT, JSON_TYPE_OBJECT);
  signals[SIGNAL_FINISHED] =
      g_signal_new ("finished", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_REVIEWED] =
      g_signal_new ("reviewed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sk_playfield_init (SkPlayfield *self)
{
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}

void
sk_playfield_begin (SkPlayfield *self, const SkSeating *seating)
{
  SkPlayfieldPrivate *priv = sk_playfield_get_instance_private (self);

  sk_seating_assign (&priv->seating, seating);
  priv->finished = FALSE;
  SK_PLAYFIELD_GET_CLASS (self)->begin (self);
}

void
sk_playfield_reseat (SkPlayfield *self, const SkSeating *seating)
{
  SkPlayfieldPrivate *priv = sk_playfield_get_instance_private (self);

  sk_seating_assign (&priv->seating, seating);
  if (SK_PLAYFIELD_GET_CLASS (self)->reseat != NULL)
    SK_PLAYFIELD_GET_CLASS (self)->reseat (self);
}

void
sk_playfield_show_view (SkPlayfield *self, int seat, JsonObject *view)
{
  SK_PLAYFIELD_GET_CLASS (self)->show_view (self, seat, view);
}

void
sk_playfield_refused (SkPlayfield *self, int seat)
{
  const SkPlayfieldClass *klass = SK_PLAYFIELD_GET_CLASS (self);

  if (klass->refused != NULL)
    klass->refused (self, seat);
}

char *
sk_playfield_describe_result (SkPlayfield *self)
{
  const SkPlayfieldClass *klass = SK_PLAYFIELD_GET_CLASS (self);

  return klass->describe_result != NULL ? klass->describe_result (self) : NULL;
}

void
sk_playfield_interrupt (SkPlayfield *self)
{
  const SkPlayfieldClass *klass = SK_PLAYFIELD_GET_CLASS (self);

  if (klass->interrupt != NULL)
    klass->interrupt (self);
}

gboolean
sk_playfield_can_review (SkPlayfield *self)
{
  const SkPlayfieldClass *klass = SK_PLAYFIELD_GET_CLASS (self);

  return klass->can_review != NULL && klass->can_review (self);
}

void
sk_playfield_review (SkPlayfield *self)
{
  if (sk_playfield_can_review (self))
    SK_PLAYFIELD_GET_CLASS (self)->review (self);
}

void
sk_playfield_set_link (SkPlayfield *self, gint64 round_trip, gboolean is_poor)
{
  SkPlayfieldPrivate *priv = sk_playfield_get_instance_private (self);

  priv->round_trip = round_trip;
  priv->has_poor_link = is_poor;
}

gint64
sk_playfield_get_round_trip (SkPlayfield *self)
{
  const SkPlayfieldPrivate *priv = sk_playfield_get_instance_private (self);

  return priv->round_trip;
}

gboolean
sk_playfield_has_poor_link (SkPlayfield *self)
{
  const SkPlayfieldPrivate *priv = sk_playfield_get_instance_private (self);

  return priv->has_poor_link;
}

const SkSeating *
sk_playfield_get_seating (SkPlayfield *self)
{
  const SkPlayfieldPrivate *priv = sk_playfield_get_instance_private (self);

  return &priv->seating;
}

void
sk_playfield_rumble (SkPlayfield *self, int seat, double strength)
{
  const SkSeating *seating = sk_playfield_get_seating (self);

  for (int number = 0; seat != SK_NO_SEAT && number < SK_N_GAMEPADS; number++)
    if (sk_seating_find_seat (seating, (SkDevice){ SK_DEVICE_GAMEPAD, number }) == seat)
      sk_gamepads_rumble (number, strength);
}

gboolean
sk_playfield_may_move_focus (SkPlayfield *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus == NULL || gtk_widget_is_ancestor (focus, GTK_WIDGET (self));
}

void
sk_playfield_send (SkPlayfield *self, int seat, JsonObject *message)
{
  g_signal_emit (self, signals[SIGNAL_SEND], 0, seat, message);
}

void
sk_playfield_finish (SkPlayfield *self)
{
  SkPlayfieldPrivate *priv = sk_playfield_get_instance_private (self);

  if (priv->finished)
    return;

  priv->finished = TRUE;
  g_signal_emit (self, signals[SIGNAL_FINISHED], 0);
}

void
sk_playfield_end_review (SkPlayfield *self)
{
  g_signal_emit (self, signals[SIGNAL_REVIEWED], 0);
}
