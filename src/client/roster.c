/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/roster.h"

#include "games/games.h"

#define LONGEST_LIST 4096

struct _SkRosterItem
{
  GObject parent_instance;

  SkListEntry entry;
};

G_DEFINE_FINAL_TYPE (SkRosterItem, sk_roster_item, G_TYPE_OBJECT)

static void
sk_roster_item_class_init (SkRosterItemClass *klass)
{
}

static void
sk_roster_item_init (SkRosterItem *self)
{
}

const SkListEntry *
sk_roster_item_get_entry (SkRosterItem *self)
{
  return &self->entry;
}

struct _SkRoster
{
  GObject parent_instance;

  GListStore *lists[SK_N_LISTS];
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SkRoster, sk_roster, G_TYPE_OBJECT)

/* The list keeps its own reference, so the entry outlives this call. */
static const SkListEntry *
peek (GListStore *list, guint position)
{
  g_autoptr (SkRosterItem) item = g_list_model_get_item (G_LIST_MODEL (list), position);

  return item != NULL ? &item->entry : NULL;
}

/* The entry that has @id, or NULL. Either way @position is where it belongs in the sorted list. */
static const SkListEntry *
search (GListStore *list, gint64 id, guint *position)
{
  guint end = g_list_model_get_n_items (G_LIST_MODEL (list));
  const SkListEntry *entry;

  for (*position = 0; *position < end;)
    {
      guint middle = (*position + end) / 2;

      if (peek (list, middle)->id < id)
        *position = middle + 1;
      else
        end = middle;
    }

  entry = peek (list, *position);
  return entry != NULL && entry->id == id ? entry : NULL;
}

static void
apply_entry (GListStore *list, const SkListEntry *entry)
{
  guint position;
  gboolean is_known = search (list, entry->id, &position) != NULL;
  gboolean has_room = g_list_model_get_n_items (G_LIST_MODEL (list)) < LONGEST_LIST;

  if (entry->is_gone && is_known)
    g_list_store_remove (list, position);
  else if (!entry->is_gone && entry->id >= 0 && (is_known || has_room))
    {
      g_autoptr (SkRosterItem) item = g_object_new (SK_TYPE_ROSTER_ITEM, NULL);

      item->entry = *entry;
      g_list_store_splice (list, position, is_known ? 1 : 0, (gpointer[]){ item }, 1);
    }
}

static void
sk_roster_finalize (GObject *object)
{
  for (SkList list = 0; list < SK_N_LISTS; list++)
    g_object_unref (SK_ROSTER (object)->lists[list]);
  G_OBJECT_CLASS (sk_roster_parent_class)->finalize (object);
}

static void
sk_roster_class_init (SkRosterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_roster_finalize;
  changed_signal = g_signal_new ("changed", SK_TYPE_ROSTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
sk_roster_init (SkRoster *self)
{
  for (SkList list = 0; list < SK_N_LISTS; list++)
    self->lists[list] = g_list_store_new (SK_TYPE_ROSTER_ITEM);
}

SkRoster *
sk_roster_new (void)
{
  return g_object_new (SK_TYPE_ROSTER, NULL);
}

void
sk_roster_update (SkRoster *self, JsonObject *listing)
{
  for (SkList list = 0; list < SK_N_LISTS; list++)
    {
      if (sk_event_is_whole_listing (listing))
        g_list_store_remove_all (self->lists[list]);
      for (guint i = 0; i < sk_event_count_entries (listing, list); i++)
        {
          SkListEntry entry = sk_event_read_entry (listing, list, i, sk_games);

          apply_entry (self->lists[list], &entry);
        }
    }
  g_signal_emit (self, changed_signal, 0);
}

void
sk_roster_clear (SkRoster *self)
{
  for (SkList list = 0; list < SK_N_LISTS; list++)
    g_list_store_remove_all (self->lists[list]);
  g_signal_emit (self, changed_signal, 0);
}

GListModel *
sk_roster_get_list (SkRoster *self, SkList list)
{
  return G_LIST_MODEL (self->lists[list]);
}

guint
sk_roster_count (SkRoster *self, SkList list)
{
  return g_list_model_get_n_items (sk_roster_get_list (self, list));
}

const SkListEntry *
sk_roster_find (SkRoster *self, SkList list, gint64 id)
{
  guint position;

  return search (self->lists[list], id, &position);
}
