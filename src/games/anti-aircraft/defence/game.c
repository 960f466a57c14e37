/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/defence/game.h"

#include "core/pad.h"
#include "core/ranking.h"
#include "games/anti-aircraft/defence/computer.h"
#include "games/anti-aircraft/defence/view.h"
#include "games/anti-aircraft/entity-threads.h"

#include <glib/gi18n.h>

typedef struct
{
  SkGameState parent;

  SkDefence defence;
  SkEntityThreads *threads;
} State;

typedef enum
{
  FIGURE_SCORE,
  FIGURE_KILLS,
  FIGURE_STREAK,
  FIGURE_CHAIN,
  FIGURE_ACCURACY,
  N_FIGURES,
} Figure;

static const SkFigure figures[N_FIGURES] = {
  [FIGURE_SCORE] = { "score", N_ ("Score"), SK_FIGURE_COUNT },
  [FIGURE_KILLS] = { "downed", N_ ("Downed"), SK_FIGURE_COUNT },
  [FIGURE_STREAK] = { "streak", N_ ("Best Streak"), SK_FIGURE_COUNT },
  [FIGURE_CHAIN] = { "chain", N_ ("Best Chain"), SK_FIGURE_COUNT },
  [FIGURE_ACCURACY] = { "accuracy", N_ ("Accuracy"), SK_FIGURE_PERCENT },
};

static const SkMode mode = {
  .id = "defence",
  .title = N_ ("Defence"),
  .summary = N_ ("Up to eight guns save the village together, and one scores the most."),
  .min_seats = 1,
  .max_seats = SK_MAX_SEATS,
  .is_new = TRUE,
  .admits_latecomers = TRUE,
  .shares_view = TRUE,
  .figures = figures,
  .n_figures = N_FIGURES,
};

SkDefence *
sk_air_defence_get_rules (SkGameState *state)
{
  return &((State *) state)->defence;
}

static SkGameState *
create (const SkSetup *setup)
{
  State *self = g_new0 (State, 1);

  self->parent =
      (SkGameState){ .phase = SK_PHASE_PLAYING, .turn = SK_NO_SEAT, .winner = SK_NO_SEAT };
  sk_defence_init (&self->defence, setup->n_seats, setup->seed);
  self->threads =
      sk_entity_threads_new (SK_ENTITIES (self->defence.planes, sk_defence_plane_move),
                             SK_ENTITIES (self->defence.bullets, sk_defence_bullet_move));
  return &self->parent;
}

static void
destroy (SkGameState *state)
{
  sk_entity_threads_free (((State *) state)->threads);
  g_free (state);
}

static void
step (SkGameState *state, const SkInput *inputs)
{
  State *self = (State *) state;

  sk_defence_begin_tick (&self->defence, inputs);
  sk_entity_threads_move (self->threads);
  sk_defence_end_tick (&self->defence);
  sk_entity_threads_join_finished (self->threads);
  if (self->defence.is_over)
    state->phase = SK_PHASE_OVER;
}

static void
write_view (const SkGameState *state, int seat, JsonObject *view)
{
  sk_defence_write_view (&((const State *) state)->defence, view);
}

static void
join (SkGameState *state, const SkSetup *setup, int seat)
{
  SkDefence *defence = sk_air_defence_get_rules (state);

  if (seat == defence->n_guns)
    sk_defence_add_gun (defence);
}

static void
rank (SkGameState *state)
{
  State *self = (State *) state;
  int scores[SK_MAX_SEATS];

  /* This is the one call that every kind of ending makes. */
  sk_entity_threads_join (self->threads);

  for (int seat = 0; seat < self->defence.n_guns; seat++)
    scores[seat] = self->defence.guns[seat].score;
  sk_rank_by_scores (state->ranking, scores, self->defence.n_guns);
}

static int
get_figure (const SkGameState *state, int seat, int index)
{
  const SkDefenceGun *gun = &((const State *) state)->defence.guns[seat];
  const int values[N_FIGURES] = {
    [FIGURE_SCORE] = gun->score,
    [FIGURE_KILLS] = gun->kills,
    [FIGURE_STREAK] = gun->best_streak,
    [FIGURE_CHAIN] = gun->best_chain,
    [FIGURE_ACCURACY] = 100 * gun->hits / MAX (gun->shots, 1),
  };

  return values[index];
}

static gboolean
decode (gpointer decoded, JsonObject *view)
{
  return sk_defence_read_view (decoded, view);
}

static SkButtons
steer (SkComputer *computer, gconstpointer decoded)
{
  return sk_defence_computer_steer ((SkDefenceComputer *) computer, decoded);
}

static SkGauges
read_gauges (const SkGameState *state, int seat)
{
  const SkDefenceGun *gun = &((const State *) state)->defence.guns[seat];

  return (SkGauges){
    .health = gun->out > 0 ? 0 : 100,
    .score = gun->score,
    .special = SK_NO_GAUGE,
    .lives = SK_NO_GAUGE,
  };
}

static const SkPad pad = {
  .up = N_ ("Raise the barrel"),
  .down = N_ ("Aim without driving"),
  .sideways = N_ ("Drive and aim"),
  .read_gauges = read_gauges,
};

const SkGame sk_air_defence_game = {
  .id = "anti-aircraft",
  .title = N_ ("Anti-Aircraft"),
  .summary = N_ ("Lead your target and guard the valley"),
  .modes = &mode,
  .n_modes = 1,
  .keeps_scores = TRUE,
  .create = create,
  .destroy = destroy,
  .step = step,
  .view = write_view,
  .join = join,
  .rank = rank,
  .get_figure = get_figure,
  .computer_size = sizeof (SkDefenceComputer),
  .decoded_size = sizeof (SkDefence),
  .decode = decode,
  .steer = steer,
  .pad = &pad,
};
