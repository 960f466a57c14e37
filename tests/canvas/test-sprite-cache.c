/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/sprite-cache.h"

#define ROOMY ((gsize) 64 << 20)

static GThread *main_thread;
static int n_painted_here;
static int n_painted_elsewhere;

static void
paint_color (cairo_t *cr, gconstpointer details)
{
  g_atomic_int_inc (g_thread_self () == main_thread ? &n_painted_here : &n_painted_elsewhere);
  sk_paint_color (cr, *(const SkColor *) details, 1);
  cairo_paint (cr);
}

static SkSprite
describe (const SkColor *color, double side)
{
  return (SkSprite){ paint_color, sk_rect (0, 0, side, side), SK_DETAILS (*color),
                     .flags = SK_SPRITE_OPAQUE };
}

static SkSpriteCache *
create_cache (gsize capacity)
{
  n_painted_here = n_painted_elsewhere = 0;
  return sk_sprite_cache_new (capacity);
}

static SkColor
get_color (const SkBitmap *bitmap)
{
  const guint32 *pixels = (void *) cairo_image_surface_get_data (bitmap->surface);

  return pixels[0] & 0xffffff;
}

static void
await_baking (SkSpriteCache *cache)
{
  while (sk_sprite_cache_get_usage (cache).n_pending > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_bakes_once (void)
{
  g_autoptr (SkSpriteCache) cache = create_cache (ROOMY);
  SkColor color = 0xff0000;
  SkSprite sprite = describe (&color, 40);
  SkBitmap *red = sk_sprite_cache_request (cache, &sprite, 1);

  color = 0x0000ff;
  g_assert_cmphex (get_color (sk_sprite_cache_request (cache, &sprite, 1)), ==, 0x0000ff);
  sk_sprite_cache_end_frame (cache);
  color = 0xff0000;
  g_assert_true (sk_sprite_cache_request (cache, &sprite, 1) == red);
  g_assert_cmphex (get_color (red), ==, 0xff0000);
  g_assert_cmpint (n_painted_here, ==, 2);
}

static void
test_true_scale (void)
{
  g_autoptr (SkSpriteCache) cache = create_cache (ROOMY);
  SkSprite sprite = describe (&(SkColor){ 0 }, 40);

  g_assert_cmpfloat (sk_sprite_cache_request (cache, &sprite, 1.25)->area.width, ==, 50);
  g_assert_cmpfloat (sk_sprite_cache_request (cache, &sprite, 1.5)->area.width, ==, 60);
  g_assert_cmpfloat (sk_sprite_cache_request (cache, &sprite, 2)->area.width, ==, 80);
}

static void
test_capacity (void)
{
  const gsize capacity = 200000;
  g_autoptr (SkSpriteCache) cache = create_cache (capacity);
  SkSprite favourite = describe (&(SkColor){ 0xffffff }, 100);

  for (SkColor color = 0; color < 20; color++)
    {
      SkSprite passing = describe (&color, 100);

      sk_sprite_cache_request (cache, &favourite, 1);
      sk_sprite_cache_request (cache, &passing, 1);
      sk_sprite_cache_end_frame (cache);
      g_assert_cmpuint (sk_sprite_cache_get_usage (cache).n_bytes, <=, capacity);
    }
  g_assert_cmpint (n_painted_here, ==, 21);
  g_assert_cmpuint (sk_sprite_cache_get_usage (cache).n_bitmaps, ==, 4);
}

static void
test_keeps_what_a_frame_needs (void)
{
  g_autoptr (SkSpriteCache) cache = create_cache (1);
  SkSprite sprite = describe (&(SkColor){ 0 }, 100);

  for (int i = 0; i < 3; i++)
    {
      sk_sprite_cache_request (cache, &sprite, 1);
      sk_sprite_cache_end_frame (cache);
    }
  g_assert_cmpint (n_painted_here, ==, 1);
  sk_sprite_cache_end_frame (cache);
  g_assert_cmpuint (sk_sprite_cache_get_usage (cache).n_bytes, ==, 0);
}

static void
test_other_thread (void)
{
  g_autoptr (SkSpriteCache) cache = create_cache (ROOMY);
  SkColor color = 0x00ff00;
  SkSprite large = describe (&color, 600);
  SkSprite slow = describe (&color, 10);
  SkSprite urgent = describe (&color, 700);

  slow.flags |= SK_SPRITE_SLOW;
  urgent.flags |= SK_SPRITE_URGENT;
  g_assert_null (sk_sprite_cache_request (cache, &large, 1));
  g_assert_null (sk_sprite_cache_request (cache, &slow, 1));
  g_assert_nonnull (sk_sprite_cache_request (cache, &urgent, 1));

  /* The details were copied. */
  color = 0;
  await_baking (cache);
  color = 0x00ff00;
  g_assert_cmphex (get_color (sk_sprite_cache_request (cache, &large, 1)), ==, color);
  g_assert_cmphex (get_color (sk_sprite_cache_request (cache, &slow, 1)), ==, color);
  g_assert_cmpint (n_painted_here, ==, 1);
  g_assert_cmpint (n_painted_elsewhere, ==, 2);
}

static void
test_substitutes (void)
{
  g_autoptr (SkSpriteCache) cache = create_cache (ROOMY);
  SkSprite first = describe (&(SkColor){ 1 }, 100);
  SkSprite second = describe (&(SkColor){ 2 }, 100);
  SkBitmap *bitmap;

  first.series = 7;
  bitmap = sk_sprite_cache_request (cache, &first, 1);
  g_assert_null (sk_sprite_cache_request (cache, &first, 6));
  g_assert_true (sk_sprite_cache_find_substitute (cache, &first) == bitmap);

  /* Another picture may hold another player's secrets. */
  g_assert_null (sk_sprite_cache_find_substitute (cache, &second));
  second.series = 7;
  g_assert_true (sk_sprite_cache_find_substitute (cache, &second) == bitmap);
  await_baking (cache);
}

static void
test_skips_passing_sizes (void)
{
  g_autoptr (SkSpriteCache) cache = create_cache (ROOMY);
  SkSprite sprite = describe (&(SkColor){ 0 }, 100);

  for (int i = 0; i <= 20; i++)
    {
      sk_sprite_cache_request (cache, &sprite, 6 + i / 10.0);
      sk_sprite_cache_end_frame (cache);
    }
  await_baking (cache);
  g_assert_nonnull (sk_sprite_cache_peek (cache, &sprite, 8));
  g_assert_cmpint (n_painted_elsewhere, ==, 2);
}

static void
test_goes_with_its_last_user (void)
{
  SkSpriteCache *cache = sk_sprite_cache_ref_shared ();
  SkSprite sprite = describe (&(SkColor){ 0 }, 600);

  g_object_add_weak_pointer (G_OBJECT (cache), (gpointer *) &cache);
  g_assert_true (sk_sprite_cache_ref_shared () == cache);
  g_assert_null (sk_sprite_cache_request (cache, &sprite, 1));
  g_object_unref (cache);
  g_object_unref (cache);
  while (cache != NULL)
    g_main_context_iteration (NULL, TRUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  main_thread = g_thread_self ();
  g_test_add_func ("/sprite-cache/bakes-once", test_bakes_once);
  g_test_add_func ("/sprite-cache/true-scale", test_true_scale);
  g_test_add_func ("/sprite-cache/capacity", test_capacity);
  g_test_add_func ("/sprite-cache/keeps-what-a-frame-needs", test_keeps_what_a_frame_needs);
  g_test_add_func ("/sprite-cache/other-thread", test_other_thread);
  g_test_add_func ("/sprite-cache/substitutes", test_substitutes);
  g_test_add_func ("/sprite-cache/skips-passing-sizes", test_skips_passing_sizes);
  g_test_add_func ("/sprite-cache/goes-with-its-last-user", test_goes_with_its_last_user);
  return g_test_run ();
}
