/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/parallel.h"

#define N_ITEMS 16
#define N_ROUNDS 200

static void
count (gpointer item)
{
  ++*(int *) item;
}

/* ThreadSanitizer would see a call that had not ended when the round did. */
static void
test_each_once (void)
{
  int counts[N_ITEMS] = { 0 };
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  sk_parallel_for_each (items, count, 4);
  for (int i = 0; i < N_ITEMS; i++)
    g_ptr_array_add (items, &counts[i]);
  for (int round = 1; round <= N_ROUNDS; round++)
    {
      sk_parallel_for_each (items, count, 1 + round % 4);
      for (int i = 0; i < N_ITEMS; i++)
        g_assert_cmpint (counts[i], ==, round);
    }
}

typedef struct
{
  GAsyncQueue *own;
  GAsyncQueue *other;
  GThread *thread;
} Guest;

static void
meet (gpointer item)
{
  Guest *guest = item;

  g_async_queue_push (guest->other, guest);
  g_async_queue_pop (guest->own);
  guest->thread = g_thread_self ();
}

/* Neither call ends unless the other has begun. */
static void
test_side_by_side (void)
{
  g_autoptr (GAsyncQueue) a = g_async_queue_new ();
  g_autoptr (GAsyncQueue) b = g_async_queue_new ();
  g_autoptr (GPtrArray) items = g_ptr_array_new ();
  Guest guests[] = { { a, b, NULL }, { b, a, NULL } };

  g_ptr_array_add (items, &guests[0]);
  g_ptr_array_add (items, &guests[1]);
  sk_parallel_for_each (items, meet, 2);
  g_assert_true ((guests[0].thread == g_thread_self ()) != (guests[1].thread == g_thread_self ()));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/parallel/each-once", test_each_once);
  g_test_add_func ("/parallel/side-by-side", test_side_by_side);
  return g_test_run ();
}
