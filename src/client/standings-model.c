/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/standings-model.h"

#include "core/object.h"

struct _SkStandingItem
{
  GObject parent_instance;

  SkStanding standing;
};

G_DEFINE_FINAL_TYPE (SkStandingItem, sk_standing_item, G_TYPE_OBJECT)

static void
sk_standing_item_class_init (SkStandingItemClass *klass)
{
}

static void
sk_standing_item_init (SkStandingItem *self)
{
}

const SkStanding *
sk_standing_item_get (SkStandingItem *self)
{
  return &self->standing;
}

struct _SkStandingsModel
{
  GObject parent_instance;

  SkStandings *standings;
  GPtrArray *items;
  int own;
};

static guint changed_signal;

static GType
get_item_type (GListModel *list)
{
  return SK_TYPE_STANDING_ITEM;
}

static guint
get_n_items (GListModel *list)
{
  return SK_STANDINGS_MODEL (list)->items->len;
}

static gpointer
get_item (GListModel *list, guint position)
{
  GPtrArray *items = SK_STANDINGS_MODEL (list)->items;

  return position < items->len ? g_object_ref (items->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (SkStandingsModel, sk_standings_model, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
sk_standings_model_finalize (GObject *object)
{
  sk_standings_free (SK_STANDINGS_MODEL (object)->standings);
  g_ptr_array_unref (SK_STANDINGS_MODEL (object)->items);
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
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
}

SkStandingsModel *
sk_standings_model_new (void)
{
  return g_object_new (SK_TYPE_STANDINGS_MODEL, NULL);
}

void
sk_standings_model_update (SkStandingsModel *self, JsonObject *message, int own)
{
  const GArray *players = self->standings->players;
  guint n_before = self->items->len;

  self->own = own;
  sk_event_read_standings (message, self->standings);
  g_ptr_array_set_size (self->items, 0);
  for (guint i = 0; i < players->len; i++)
    {
      SkStandingItem *item = g_object_new (SK_TYPE_STANDING_ITEM, NULL);

      item->standing = g_array_index (players, SkStanding, i);
      g_ptr_array_add (self->items, item);
    }
  g_list_model_items_changed (G_LIST_MODEL (self), 0, n_before, players->len);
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
