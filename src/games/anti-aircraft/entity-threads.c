/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/entity-threads.h"

#define N_MEMBERS (SK_AIR_N_PLANES + SK_AIR_N_BULLETS)

typedef enum
{
  ORDER_REST,
  ORDER_MOVE,
  ORDER_QUIT,
} Order;

/* The thread of one plane or one bullet. That belongs to the thread while the order is to move,
 * and to the match at all other times. */
typedef struct
{
  SkEntityThreads *threads;
  SkAirPlane *plane;
  SkAirBullet *bullet;
  GThread *thread;
  Order order;
  GCond ordered;
} Member;

struct SkEntityThreads
{
  SkAir *air;
  SkEntityMovers movers;
  Member members[N_MEMBERS];

  /* Guards every order, and the count. */
  GMutex lock;
  int n_moving;
  GCond all_moved;
};

static void
move (Member *member)
{
  if (member->plane != NULL)
    member->threads->movers.move_plane (member->plane);
  else
    member->threads->movers.move_bullet (member->bullet);
}

static Order
await_order (Member *member)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&member->threads->lock);

  while (member->order == ORDER_REST)
    g_cond_wait (&member->ordered, &member->threads->lock);
  return member->order;
}

static void
report_move (Member *member)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&member->threads->lock);

  member->order = ORDER_REST;
  if (--member->threads->n_moving == 0)
    g_cond_signal (&member->threads->all_moved);
}

static gpointer
run_member (gpointer data)
{
  while (await_order (data) == ORDER_MOVE)
    {
      move (data);
      report_move (data);
    }
  return NULL;
}

static void
give_order (Member *member, Order order)
{
  g_mutex_lock (&member->threads->lock);
  member->order = order;
  member->threads->n_moving += order == ORDER_MOVE;
  g_mutex_unlock (&member->threads->lock);
  g_cond_signal (&member->ordered);
}

static gboolean
is_flying (const Member *member)
{
  return (member->plane != NULL ? member->plane->status : member->bullet->status) == SK_AIR_FLYING;
}

static void
wake (Member *member)
{
  if (member->thread == NULL)
    {
      member->order = ORDER_REST;
      member->thread =
          g_thread_try_new (member->plane != NULL ? "plane" : "bullet", run_member, member, NULL);
    }

  /* A busy host that has run out of threads must not take every other match down with it. */
  if (member->thread != NULL)
    give_order (member, ORDER_MOVE);
  else
    move (member);
}

static void
await_moves (SkEntityThreads *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  while (self->n_moving > 0)
    g_cond_wait (&self->all_moved, &self->lock);
}

static void
dismiss (Member *member)
{
  if (member->thread == NULL)
    return;

  give_order (member, ORDER_QUIT);
  g_thread_join (g_steal_pointer (&member->thread));
}

SkEntityThreads *
sk_entity_threads_new (SkAir *air, SkEntityMovers movers)
{
  SkEntityThreads *self = g_new0 (SkEntityThreads, 1);

  self->air = air;
  self->movers = movers;
  g_mutex_init (&self->lock);
  g_cond_init (&self->all_moved);
  for (int i = 0; i < N_MEMBERS; i++)
    {
      Member *member = &self->members[i];

      member->threads = self;
      g_cond_init (&member->ordered);
      if (i < SK_AIR_N_PLANES)
        member->plane = &air->planes[i];
      else
        member->bullet = &air->bullets[i - SK_AIR_N_PLANES];
    }
  return self;
}

void
sk_entity_threads_join (SkEntityThreads *self)
{
  for (int i = 0; i < N_MEMBERS; i++)
    dismiss (&self->members[i]);
}

void
sk_entity_threads_free (SkEntityThreads *self)
{
  sk_entity_threads_join (self);
  for (int i = 0; i < N_MEMBERS; i++)
    g_cond_clear (&self->members[i].ordered);
  g_cond_clear (&self->all_moved);
  g_mutex_clear (&self->lock);
  g_free (self);
}

void
sk_entity_threads_step (SkEntityThreads *self, const SkInput *inputs)
{
  sk_air_begin_tick (self->air, inputs);

  for (int i = 0; i < N_MEMBERS; i++)
    if (is_flying (&self->members[i]))
      wake (&self->members[i]);
  await_moves (self);

  sk_air_end_tick (self->air);

  for (int i = 0; i < N_MEMBERS; i++)
    if (!is_flying (&self->members[i]) || self->air->is_over)
      dismiss (&self->members[i]);
}
