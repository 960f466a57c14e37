/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/client/roster.h"

#define LONGEST_LIST 4096
#define LARGEST_ENTRY 2048

struct _SkRosterItem
{
  GObject parent_instance;

  gint64 id;
  JsonObject *entry;
};

G_DEFINE_FINAL_TYPE (SkRosterItem, sk_roster_item, G_TYPE_OBJECT)

static void
sk_roster_item_finalize (GObject *object)
{
  json_object_unref (SK_ROSTER_ITEM (object)->entry);
  G_OBJECT_CLASS (sk_roster_item_parent_class)->finalize (object);
}

static void
sk_roster_item_class_init (SkRosterItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_roster_item_finalize;
}

static void
sk_roster_item_init (SkRosterItem *self)
{
}

JsonObject *
sk_roster_item_get_entry (SkRosterItem *self)
{
  return self->entry;
}

struct _SkRoster
{
  GObject parent_instance;

  GListStore *lists[SK_N_ROSTER_LISTS];
};

static const char *const list_names[SK_N_ROSTER_LISTS] = {
  [SK_ROSTER_PLAYERS] = "players",
  [SK_ROSTER_TABLES] = "tables",
  [SK_ROSTER_MATCHES] = "matches",
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SkRoster, sk_roster, G_TYPE_OBJECT)

/* The list keeps its own reference, so the item outlives this call. */
static SkRosterItem *
peek (GListStore *list, guint position)
{
  g_autoptr (SkRosterItem) item = g_list_model_get_item (G_LIST_MODEL (list), position);

  return item;
}

/* The item that has @id, or NULL. Either way @position is where it belongs in the sorted list. */
static SkRosterItem *
search (GListStore *list, gint64 id, guint *position)
{
  guint end = g_list_model_get_n_items (G_LIST_MODEL (list));
  SkRosterItem *item;

  for (*position = 0; *position < end;)
    {
      guint middle = (*position + end) / 2;

      if (peek (list, middle)->id < id)
        *position = middle + 1;
      else
        end = middle;
    }

  item = peek (list, *position);
  return item != NULL && item->id == id ? item : NULL;
}

static gboolean
fits (GListStore *list, JsonObject *entry, gboolean is_known)
{
  g_autofree char *text = sk_json_to_string (entry);

  return strlen (text) <= LARGEST_ENTRY
         && (is_known || g_list_model_get_n_items (G_LIST_MODEL (list)) < LONGEST_LIST);
}

static void
apply_entry (GListStore *list, JsonObject *entry)
{
  gint64 id = sk_json_get_int64 (entry, "id", -1);
  guint position;
  gboolean is_known = search (list, id, &position) != NULL;

  if (sk_json_get_boolean (entry, "gone", FALSE))
    {
      if (is_known)
        g_list_store_remove (list, position);
    }
  else if (id >= 0 && fits (list, entry, is_known))
    {
      g_autoptr (SkRosterItem) item = g_object_new (SK_TYPE_ROSTER_ITEM, NULL);

      item->id = id;
      item->entry = json_object_ref (entry);
      g_list_store_splice (list, position, is_known ? 1 : 0, (gpointer *) &item, 1);
    }
}

static void
sk_roster_finalize (GObject *object)
{
  for (SkRosterList list = 0; list < SK_N_ROSTER_LISTS; list++)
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
  for (SkRosterList list = 0; list < SK_N_ROSTER_LISTS; list++)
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
  for (SkRosterList list = 0; list < SK_N_ROSTER_LISTS; list++)
    {
      if (sk_json_get_boolean (listing, "whole", FALSE))
        g_list_store_remove_all (self->lists[list]);
      for (guint i = 0; i < sk_json_get_length (listing, list_names[list]); i++)
        apply_entry (self->lists[list], sk_json_get_object_at (listing, list_names[list], i));
    }
  g_signal_emit (self, changed_signal, 0);
}

void
sk_roster_clear (SkRoster *self)
{
  for (SkRosterList list = 0; list < SK_N_ROSTER_LISTS; list++)
    g_list_store_remove_all (self->lists[list]);
  g_signal_emit (self, changed_signal, 0);
}

GListModel *
sk_roster_get_list (SkRoster *self, SkRosterList list)
{
  return G_LIST_MODEL (self->lists[list]);
}

JsonObject *
sk_roster_find (SkRoster *self, SkRosterList list, gint64 id)
{
  guint position;
  const SkRosterItem *item = search (self->lists[list], id, &position);

  return item != NULL ? item->entry : NULL;
}
