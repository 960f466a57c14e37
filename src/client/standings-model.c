/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/standings-model.h"

#include "core/object.h"

struct _SkStandingsModel
{
  GObject parent_instance;

  SkStandings *standings;
  int own;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SkStandingsModel, sk_standings_model, G_TYPE_OBJECT)

static void
sk_standings_model_finalize (GObject *object)
{
  sk_standings_free (SK_STANDINGS_MODEL (object)->standings);
  G_OBJECT_CLASS (sk_standings_model_parent_class)->finalize (object);
}

static void
sk_standings_model_class_init (SkStandingsModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_standings_model_finalize;
  changed_signal = sk_signal_new ("changed", SK_TYPE_STANDINGS_MODEL, 0);
}

static void
sk_standings_model_init (SkStandingsModel *self)
{
  self->standings = sk_standings_new ();
}

SkStandingsModel *
sk_standings_model_new (void)
{
  return g_object_new (SK_TYPE_STANDINGS_MODEL, NULL);
}

void
sk_standings_model_update (SkStandingsModel *self, JsonObject *message, int own)
{
  self->own = own;
  sk_event_read_standings (message, self->standings);
  g_signal_emit (self, changed_signal, 0);
}

const SkStandings *
sk_standings_model_get (SkStandingsModel *self)
{
  return self->standings;
}

int
sk_standings_model_get_own_id (SkStandingsModel *self)
{
  return self->own;
}

const SkStanding *
sk_standings_model_find_own (SkStandingsModel *self)
{
  const GArray *players = self->standings->players;

  for (guint i = 0; i < players->len && self->own != 0; i++)
    if (g_array_index (players, SkStanding, i).id == self->own)
      return &g_array_index (players, SkStanding, i);
  return NULL;
}
