/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/widget/view-queue.h"

#include "games/battleship/widget/map.h"
#include "playfield/paint/paint.h"
#include "playfield/sound/hush.h"

/* In milliseconds. */
#define PAUSE_AFTER_MISS 220
#define PAUSE_AFTER_HIT 400
#define PAUSE_AFTER_SINKING 1000
#define PAUSE_FOR_FURTHER_SHOT 80

/* A spectator of two quick players must not fall ever further behind. */
#define LONGEST_QUEUE 3
/* A computer that may fire again sends a whole run of hits at once. */
#define LONGEST_RUN 12

struct _SkViewQueue
{
  GObject parent_instance;

  GQueue queue;
  SkBattleshipView *current;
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

G_DEFINE_FINAL_TYPE (SkViewQueue, sk_view_queue, G_TYPE_OBJECT)

static int
count_new_shots (const SkBattleshipView *before, const SkBattleshipView *after, int seat)
{
  return sk_board_count_marks (&after->boards[seat], "ox#")
         - sk_board_count_marks (&before->boards[seat], "ox#");
}

/* The seat that is fired at, if the next view is just one turn on from the current one. */
static int
find_struck_seat (SkViewQueue *self)
{
  const SkBattleshipView *next = g_queue_peek_head (&self->queue);

  if (self->current == NULL || self->current->boards[0].fleet.side != next->boards[0].fleet.side)
    return SK_NO_SEAT;

  for (int seat = 0; seat < 2; seat++)
    if (next->boards[seat].last_shot != SK_NO_CELL
        && count_new_shots (self->current, next, seat)
               == sk_salvo_get_latest (&next->boards[seat]).n_shots
        && count_new_shots (self->current, next, 1 - seat) == 0)
      return seat;
  return SK_NO_SEAT;
}

static void
show_next (SkViewQueue *self)
{
  int struck = find_struck_seat (self);

  g_free (self->current);
  self->current = g_queue_pop_head (&self->queue);
  g_signal_emit (self, signals[SIGNAL_SHOW], 0, struck);
}

static void advance (SkViewQueue *self);

static void
on_paused (gpointer data)
{
  SkViewQueue *self = data;

  self->timer = 0;
  advance (self);
}

static void
on_landed (gpointer data)
{
  SkViewQueue *self = data;
  const SkBattleshipView *next = g_queue_peek_head (&self->queue);
  const SkBoard *board = &next->boards[find_struck_seat (self)];
  SkSalvo salvo = sk_salvo_get_latest (board);
  SkMark mark = sk_salvo_get_outcome (&salvo, board);
  guint pause = mark == SK_MARK_MISS ? PAUSE_AFTER_MISS : PAUSE_AFTER_HIT;

  if (mark == SK_MARK_SUNK)
    pause = PAUSE_AFTER_SINKING;
  pause += (salvo.n_shots - 1) * PAUSE_FOR_FURTHER_SHOT;
  self->timer = sk_hush_add_timeout (pause + self->linger, on_paused, self);
  show_next (self);
}

static void
advance (SkViewQueue *self)
{
  while (!g_queue_is_empty (&self->queue))
    {
      const SkBattleshipView *next = g_queue_peek_head (&self->queue);
      int struck = find_struck_seat (self);

      if (struck != SK_NO_SEAT)
        {
          SkSalvo salvo = sk_salvo_get_latest (&next->boards[struck]);

          self->timer = sk_hush_add_timeout (SK_SHELL_FLIGHT, on_landed, self);
          g_signal_emit (self, signals[SIGNAL_LAUNCH], 0, struck, &salvo);
          return;
        }
      show_next (self);
    }
  g_signal_emit (self, signals[SIGNAL_SETTLED], 0);
}

static void
sk_view_queue_finalize (GObject *object)
{
  sk_view_queue_reset (SK_VIEW_QUEUE (object), 0);
  G_OBJECT_CLASS (sk_view_queue_parent_class)->finalize (object);
}

static void
sk_view_queue_class_init (SkViewQueueClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_view_queue_finalize;

  signals[SIGNAL_LAUNCH] = g_signal_new ("launch", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                         G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_POINTER);
  signals[SIGNAL_SHOW] = g_signal_new ("show", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_SETTLED] =
      g_signal_new ("settled", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sk_view_queue_init (SkViewQueue *self)
{
}

void
sk_view_queue_reset (SkViewQueue *self, guint linger)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_queue_clear_full (&self->queue, g_free);
  g_clear_pointer (&self->current, g_free);
  self->linger = linger;
}

void
sk_view_queue_push (SkViewQueue *self, const SkBattleshipView *view)
{
  g_queue_push_tail (&self->queue, g_memdup2 (view, sizeof *view));
  if (!sk_paint_wants_motion ()
      || self->queue.length > (view->fires_again ? LONGEST_RUN : LONGEST_QUEUE))
    sk_view_queue_hurry (self);
  else if (self->timer == 0)
    advance (self);
}

void
sk_view_queue_hurry (SkViewQueue *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  while (!g_queue_is_empty (&self->queue))
    show_next (self);
  g_signal_emit (self, signals[SIGNAL_SETTLED], 0);
}

const SkBattleshipView *
sk_view_queue_get_view (SkViewQueue *self)
{
  return self->current;
}
