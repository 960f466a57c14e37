/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/sprite-cache.h"

/* Two backdrops of a 4K screen, and as much again for what moves. */
#define SHARED_CAPACITY ((gsize) 128 << 20)

/* About what cairo, GDK and this cache need for a bitmap besides its pixels. */
#define ENTRY_OVERHEAD 1024

/* A sprite that nobody has asked for in this many frames loses its place in the queue. */
#define PATIENCE_FRAMES 30

typedef struct
{
  const SkSprite *sprite;
  /* Coarser than a double, so that two ways to reckon one scale find the same bitmap. */
  float scale;
} Key;

typedef struct
{
  Key key;
  SkSprite *sprite;
  double scale;
  /* NULL until it has been baked. */
  SkBitmap *bitmap;
  guint64 last_frame;
  /* Its place in @baked or @waiting. */
  GList link;
} Entry;

struct _SkSpriteCache
{
  GObject parent_instance;

  GHashTable *entries;
  /* The one used last comes first. */
  GQueue baked;
  GQueue waiting;
  /* The other thread reads its sprite and scale. */
  Entry *baking;

  guint64 frame;
  gsize capacity;
  gsize n_bytes;
  guint64 n_baked_pixels;
};

static guint baked_signal;

G_DEFINE_FINAL_TYPE (SkSpriteCache, sk_sprite_cache, G_TYPE_OBJECT)

static guint
hash_key (gconstpointer data)
{
  const Key *key = data;

  return sk_sprite_hash (key->sprite) ^ g_double_hash (&(double){ key->scale });
}

static gboolean
are_keys_equal (gconstpointer first, gconstpointer second)
{
  const Key *a = first;
  const Key *b = second;

  return a->scale == b->scale && sk_sprite_equal (a->sprite, b->sprite);
}

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  g_clear_pointer (&entry->bitmap, sk_bitmap_unref);
  g_free (entry->sprite);
  g_free (entry);
}

static gsize
weigh (const Entry *entry)
{
  cairo_surface_t *surface = entry->bitmap->surface;

  return (gsize) cairo_image_surface_get_stride (surface) * cairo_image_surface_get_height (surface)
         + entry->sprite->details_size + ENTRY_OVERHEAD;
}

static void
store (SkSpriteCache *self, Entry *entry, SkBitmap *bitmap)
{
  entry->bitmap = bitmap;
  g_queue_push_head_link (&self->baked, &entry->link);
  self->n_bytes += weigh (entry);
  self->n_baked_pixels += (guint64) (bitmap->area.width * bitmap->area.height);
}

static void
drop (SkSpriteCache *self, Entry *entry)
{
  if (entry->bitmap != NULL)
    self->n_bytes -= weigh (entry);
  g_queue_unlink (entry->bitmap != NULL ? &self->baked : &self->waiting, &entry->link);
  g_hash_table_remove (self->entries, &entry->key);
}

static void
touch (SkSpriteCache *self, Entry *entry)
{
  entry->last_frame = self->frame;
  if (entry->bitmap != NULL)
    {
      g_queue_unlink (&self->baked, &entry->link);
      g_queue_push_head_link (&self->baked, &entry->link);
    }
}

static gboolean
are_related (const SkSprite *a, const SkSprite *b)
{
  return sk_sprite_equal (a, b)
         || (a->series != 0 && a->series == b->series && a->paint == b->paint);
}

/* The other thread */

static void bake_next (SkSpriteCache *self);

static void
bake_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Entry *entry = data;

  g_task_return_pointer (task, sk_bitmap_bake (entry->sprite, entry->scale),
                         (GDestroyNotify) sk_bitmap_unref);
}

static void
on_baked (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SkSpriteCache) self = user_data;
  g_autoptr (SkBitmap) bitmap = g_task_propagate_pointer (G_TASK (result), NULL);
  Entry *entry = g_steal_pointer (&self->baking);

  /* Unless it was required meanwhile. */
  if (entry->bitmap == NULL)
    store (self, entry, g_steal_pointer (&bitmap));
  bake_next (self);
  g_signal_emit (self, baked_signal, 0);
}

/* One at a time, which leaves the game a core, and lets a request be withdrawn until its turn. */
static void
bake_next (SkSpriteCache *self)
{
  g_autoptr (GTask) task = NULL;
  Entry *next;

  while ((next = g_queue_peek_head (&self->waiting)) != NULL
         && next->last_frame + PATIENCE_FRAMES < self->frame)
    drop (self, next);
  if (self->baking != NULL || next == NULL)
    return;

  g_queue_unlink (&self->waiting, &next->link);
  self->baking = next;
  /* Not as the task's source, whose last reference the other thread might drop. */
  task = g_task_new (NULL, NULL, on_baked, g_object_ref (self));
  g_task_set_task_data (task, next, NULL);
  g_task_run_in_thread (task, bake_in_thread);
}

static void
enqueue (SkSpriteCache *self, Entry *entry)
{
  /* While a window's edge is dragged, each size makes the one before it needless. */
  for (GList *link = self->waiting.head; link != NULL;)
    {
      Entry *other = link->data;

      link = link->next;
      if (are_related (entry->sprite, other->sprite))
        drop (self, other);
    }
  g_queue_push_tail_link (&self->waiting, &entry->link);
  bake_next (self);
}

/* Looking up */

static gboolean
is_quick_to_bake (const SkSprite *sprite, double scale)
{
  SkRect area = sk_bitmap_measure (sprite, scale);

  return sprite->flags & SK_SPRITE_URGENT
         || (!(sprite->flags & SK_SPRITE_SLOW)
             && area.width * area.height <= SK_LARGE_SPRITE_PIXELS);
}

static Entry *
look_up (SkSpriteCache *self, const SkSprite *sprite, double scale)
{
  Entry *entry = g_hash_table_lookup (self->entries, &(Key){ sprite, scale });

  if (entry != NULL)
    touch (self, entry);
  return entry;
}

SkBitmap *
sk_sprite_cache_peek (SkSpriteCache *self, const SkSprite *sprite, double scale)
{
  Entry *entry = look_up (self, sprite, scale);

  return entry != NULL ? entry->bitmap : NULL;
}

static Entry *
add_entry (SkSpriteCache *self, const SkSprite *sprite, double scale)
{
  Entry *entry = g_new0 (Entry, 1);

  entry->sprite = sk_sprite_copy (sprite);
  entry->key = (Key){ entry->sprite, scale };
  entry->scale = scale;
  entry->last_frame = self->frame;
  entry->link.data = entry;
  g_hash_table_insert (self->entries, &entry->key, entry);
  return entry;
}

SkBitmap *
sk_sprite_cache_require (SkSpriteCache *self, const SkSprite *sprite, double scale)
{
  Entry *entry = look_up (self, sprite, scale);

  if (entry == NULL)
    entry = add_entry (self, sprite, scale);
  else if (entry->bitmap != NULL)
    return entry->bitmap;
  else if (entry != self->baking)
    g_queue_unlink (&self->waiting, &entry->link);

  store (self, entry, sk_bitmap_bake (sprite, scale));
  return entry->bitmap;
}

SkBitmap *
sk_sprite_cache_request (SkSpriteCache *self, const SkSprite *sprite, double scale)
{
  Entry *entry = look_up (self, sprite, scale);

  if (entry != NULL)
    return entry->bitmap;
  if (is_quick_to_bake (sprite, scale))
    return sk_sprite_cache_require (self, sprite, scale);

  enqueue (self, add_entry (self, sprite, scale));
  return NULL;
}

SkBitmap *
sk_sprite_cache_find_substitute (SkSpriteCache *self, const SkSprite *sprite)
{
  for (GList *link = self->baked.head; link != NULL; link = link->next)
    {
      Entry *entry = link->data;

      if (are_related (sprite, entry->sprite))
        {
          touch (self, entry);
          return entry->bitmap;
        }
    }
  return NULL;
}

void
sk_sprite_cache_end_frame (SkSpriteCache *self)
{
  Entry *oldest;

  while (self->n_bytes > self->capacity && (oldest = g_queue_peek_tail (&self->baked)) != NULL
         && oldest->last_frame != self->frame && oldest != self->baking)
    drop (self, oldest);
  self->frame++;
}

SkSpriteCacheUsage
sk_sprite_cache_get_usage (SkSpriteCache *self)
{
  return (SkSpriteCacheUsage){
    .n_bytes = self->n_bytes,
    .n_bitmaps = self->baked.length,
    .n_pending = self->waiting.length + (self->baking != NULL),
    .n_baked_pixels = self->n_baked_pixels,
  };
}

/* The object */

static void
sk_sprite_cache_finalize (GObject *object)
{
  g_hash_table_unref (SK_SPRITE_CACHE (object)->entries);
  G_OBJECT_CLASS (sk_sprite_cache_parent_class)->finalize (object);
}

static void
sk_sprite_cache_class_init (SkSpriteCacheClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_sprite_cache_finalize;
  baked_signal = g_signal_new ("baked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
sk_sprite_cache_init (SkSpriteCache *self)
{
  self->entries = g_hash_table_new_full (hash_key, are_keys_equal, NULL, free_entry);
}

SkSpriteCache *
sk_sprite_cache_new (gsize capacity)
{
  SkSpriteCache *self = g_object_new (SK_TYPE_SPRITE_CACHE, NULL);

  self->capacity = capacity;
  return self;
}

SkSpriteCache *
sk_sprite_cache_ref_shared (void)
{
  static SkSpriteCache *shared;

  if (shared != NULL)
    return g_object_ref (shared);

  g_set_weak_pointer (&shared, sk_sprite_cache_new (SHARED_CAPACITY));
  return shared;
}
