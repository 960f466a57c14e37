/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/challenge.h"

G_DEFINE_FINAL_TYPE (SkChallenge, sk_challenge, G_TYPE_OBJECT)

static void
sk_challenge_class_init (SkChallengeClass *klass)
{
}

static void
sk_challenge_init (SkChallenge *self)
{
}

SkChallenge *
sk_challenge_new (const SkChallengeEvent *event)
{
  SkChallenge *self = g_object_new (SK_TYPE_CHALLENGE, NULL);

  self->event = *event;
  return self;
}
