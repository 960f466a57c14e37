/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/entity-threads.h"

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
  const char *name;
  SkAirStatus *entity;
  SkEntityMoveFunc move;
  GThread *thread;
  Order order;
  GCond ordered;
} Member;

struct SkEntityThreads
{
  Member *members;
  int n_members;

  /* Guards every order, and the count. */
  GMutex lock;
  int n_moving;
  GCond all_moved;
};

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
  Member *member = data;

  while (await_order (member) == ORDER_MOVE)
    {
      member->move (member->entity);
      report_move (member);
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
  return *member->entity == SK_AIR_FLYING;
}

static void
wake (Member *member)
{
  if (member->thread == NULL)
    {
      member->order = ORDER_REST;
      member->thread = g_thread_try_new (member->name, run_member, member, NULL);
    }

  /* A busy host that has run out of threads must not take every other match down with it. */
  if (member->thread != NULL)
    give_order (member, ORDER_MOVE);
  else
    member->move (member->entity);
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

static void
add_members (SkEntityThreads *self, const char *name, SkEntities entities)
{
  for (int i = 0; i < entities.count; i++)
    {
      Member *member = &self->members[self->n_members++];

      member->threads = self;
      member->name = name;
      member->entity = G_STRUCT_MEMBER_P (entities.first, i * entities.size);
      member->move = entities.move;
      g_cond_init (&member->ordered);
    }
}

SkEntityThreads *
sk_entity_threads_new (SkEntities planes, SkEntities bullets)
{
  SkEntityThreads *self = g_new0 (SkEntityThreads, 1);

  g_mutex_init (&self->lock);
  g_cond_init (&self->all_moved);
  self->members = g_new0 (Member, planes.count + bullets.count);
  add_members (self, "plane", planes);
  add_members (self, "bullet", bullets);
  return self;
}

void
sk_entity_threads_join (SkEntityThreads *self)
{
  for (int i = 0; i < self->n_members; i++)
    dismiss (&self->members[i]);
}

void
sk_entity_threads_free (SkEntityThreads *self)
{
  sk_entity_threads_join (self);
  for (int i = 0; i < self->n_members; i++)
    g_cond_clear (&self->members[i].ordered);
  g_cond_clear (&self->all_moved);
  g_mutex_clear (&self->lock);
  g_free (self->members);
  g_free (self);
}

void
sk_entity_threads_move (SkEntityThreads *self)
{
  for (int i = 0; i < self->n_members; i++)
    if (is_flying (&self->members[i]))
      wake (&self->members[i]);
  await_moves (self);
}

void
sk_entity_threads_join_finished (SkEntityThreads *self)
{
  for (int i = 0; i < self->n_members; i++)
    if (!is_flying (&self->members[i]))
      dismiss (&self->members[i]);
}
