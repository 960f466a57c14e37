/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/challenge.h"

#define MOST_CHALLENGES 64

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

void
sk_challenges_add (GListStore *list, SkChallenge *challenge)
{
  sk_challenges_remove_from (list, challenge->event.from);
  if (g_list_model_get_n_items (G_LIST_MODEL (list)) == MOST_CHALLENGES)
    g_list_store_remove (list, 0);
  g_list_store_append (list, challenge);
}

void
sk_challenges_remove_from (GListStore *list, const char *name)
{
  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (list)); i > 0; i--)
    {
      g_autoptr (SkChallenge) challenge = g_list_model_get_item (G_LIST_MODEL (list), i - 1);

      if (g_str_equal (challenge->event.from, name))
        g_list_store_remove (list, i - 1);
    }
}

void
sk_challenges_remove_table (GListStore *list, gint64 table)
{
  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (list)); i > 0 && table != 0; i--)
    {
      g_autoptr (SkChallenge) challenge = g_list_model_get_item (G_LIST_MODEL (list), i - 1);

      if (challenge->table == table)
        g_list_store_remove (list, i - 1);
    }
}
