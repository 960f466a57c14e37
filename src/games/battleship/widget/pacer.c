/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/widget/pacer.h"

#include "games/battleship/widget/map.h"
#include "playfield/paint/paint.h"

/* In milliseconds. */
#define PAUSE_AFTER_MISS 220
#define PAUSE_AFTER_HIT 400
#define PAUSE_AFTER_SINKING 1000

/* A spectator of two quick players must not fall ever further behind. */
#define LONGEST_QUEUE 3

struct _SkPacer
{
  GObject parent_instance;

  GQueue queue;
  SkChart *current;
  guint linger;
  guint timer;
};

enum
{
  SIGNAL_LAUNCH,
  SIGNAL_SHOW,
  SIGNAL_SETTLED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkPacer, sk_pacer, G_TYPE_OBJECT)

static int
count_new_shots (const SkChart *before, const SkChart *after, int seat)
{
  return sk_waters_count_marks (&after->waters[seat], "ox#")
         - sk_waters_count_marks (&before->waters[seat], "ox#");
}

/* The seat that is fired at, if the next chart is just one shot on from the current one. */
static int
find_struck_seat (SkPacer *self)
{
  const SkChart *next = g_queue_peek_head (&self->queue);

  if (self->current == NULL || self->current->waters[0].fleet.side != next->waters[0].fleet.side)
    return SK_NO_SEAT;

  for (int seat = 0; seat < 2; seat++)
    if (next->waters[seat].last_shot != SK_NO_CELL
        && count_new_shots (self->current, next, seat) == 1
        && count_new_shots (self->current, next, 1 - seat) == 0)
      return seat;
  return SK_NO_SEAT;
}

static void
show_next (SkPacer *self)
{
  int struck = find_struck_seat (self);

  g_free (self->current);
  self->current = g_queue_pop_head (&self->queue);
  g_signal_emit (self, signals[SIGNAL_SHOW], 0, struck);
}

static void advance (SkPacer *self);

static void
on_paused (gpointer data)
{
  SkPacer *self = data;

  self->timer = 0;
  advance (self);
}

static void
on_landed (gpointer data)
{
  SkPacer *self = data;
  const SkChart *next = g_queue_peek_head (&self->queue);
  const SkWaters *waters = &next->waters[find_struck_seat (self)];
  SkMark mark = sk_waters_get_mark (waters, waters->last_shot);
  guint pause = mark == SK_MARK_MISS ? PAUSE_AFTER_MISS : PAUSE_AFTER_HIT;

  if (mark == SK_MARK_SUNK)
    pause = PAUSE_AFTER_SINKING;
  self->timer = g_timeout_add_once (pause + self->linger, on_paused, self);
  show_next (self);
}

static void
advance (SkPacer *self)
{
  while (!g_queue_is_empty (&self->queue))
    {
      const SkChart *next = g_queue_peek_head (&self->queue);
      int struck = find_struck_seat (self);

      if (struck != SK_NO_SEAT)
        {
          self->timer = g_timeout_add_once (SK_SHELL_FLIGHT, on_landed, self);
          g_signal_emit (self, signals[SIGNAL_LAUNCH], 0, struck, next->waters[struck].last_shot);
          return;
        }
      show_next (self);
    }
  g_signal_emit (self, signals[SIGNAL_SETTLED], 0);
}

static void
sk_pacer_finalize (GObject *object)
{
  sk_pacer_reset (SK_PACER (object), 0);
  G_OBJECT_CLASS (sk_pacer_parent_class)->finalize (object);
}

static void
sk_pacer_class_init (SkPacerClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_pacer_finalize;

  signals[SIGNAL_LAUNCH] = g_signal_new ("launch", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                         G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  signals[SIGNAL_SHOW] = g_signal_new ("show", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_SETTLED] =
      g_signal_new ("settled", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sk_pacer_init (SkPacer *self)
{
}

void
sk_pacer_reset (SkPacer *self, guint linger)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_queue_clear_full (&self->queue, g_free);
  g_clear_pointer (&self->current, g_free);
  self->linger = linger;
}

void
sk_pacer_push (SkPacer *self, const SkChart *chart)
{
  g_queue_push_tail (&self->queue, g_memdup2 (chart, sizeof *chart));
  if (!sk_paint_wants_motion () || self->queue.length > LONGEST_QUEUE)
    sk_pacer_hurry (self);
  else if (self->timer == 0)
    advance (self);
}

void
sk_pacer_hurry (SkPacer *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  while (!g_queue_is_empty (&self->queue))
    show_next (self);
  g_signal_emit (self, signals[SIGNAL_SETTLED], 0);
}

const SkChart *
sk_pacer_get_chart (SkPacer *self)
{
  return self->current;
}
