/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/armada/art/layout.h"

#define SMALLEST_CARD 20
/* The chart is at least this many times as wide as a card, and takes at least this share of the
 * shorter side. */
#define LEAST_CHART 1.6
#define LEAST_SHARE 0.6

typedef enum
{
  CARDS_ON_BOTH_SIDES,
  CARDS_BESIDE,
  CARDS_BELOW,
  N_ARRANGEMENTS,
} Arrangement;

typedef struct
{
  Arrangement arrangement;
  int n_columns;
  int n_rows;
  /* The width of a card, and the side of the chart. */
  int card;
  double chart;
} Plan;

static double
get_gap (int card)
{
  return round (CLAMP (card * 0.06, 4, 24));
}

static double
get_header (int card)
{
  return round (sk_paint_enlarge (CLAMP (card * 0.15, 17, 64), card * 0.26));
}

static double
get_footer (int card)
{
  return round (MAX (card * 0.075, 7));
}

static SkVector
get_pitch (int card)
{
  return sk_vector (card + get_gap (card),
                    get_header (card) + card + get_footer (card) + get_gap (card));
}

static SkVector
measure_block (const Plan *plan)
{
  SkVector pitch = get_pitch (plan->card);

  return sk_vector (plan->n_columns * pitch.x, plan->n_rows * pitch.y);
}

static int
count_blocks (Arrangement arrangement)
{
  return arrangement == CARDS_ON_BOTH_SIDES ? 2 : 1;
}

/* The side that is left for the chart; 0 if the cards do not fit. */
static double
fit_chart (const Plan *plan, SkVector room)
{
  SkVector block = measure_block (plan);
  double gap = get_gap (plan->card);

  if (plan->arrangement == CARDS_BELOW)
    return block.x <= room.x ? MIN (room.x - gap, room.y - block.y - gap / 2) : 0;
  if (block.y > room.y)
    return 0;
  return MIN (room.x - count_blocks (plan->arrangement) * block.x - gap, room.y - gap / 2);
}

static Plan
choose_plan (int n_seats, SkVector room)
{
  Plan best = { CARDS_BELOW, n_seats, 1, SMALLEST_CARD, MIN (room.x, room.y) / 2 };
  double best_score = 0;

  for (Arrangement arrangement = 0; arrangement < N_ARRANGEMENTS; arrangement++)
    for (int n_columns = 1; n_columns <= n_seats; n_columns++)
      {
        int across = n_columns * count_blocks (arrangement);
        Plan plan = { arrangement, n_columns, (n_seats + across - 1) / across, SMALLEST_CARD, 0 };

        for (; (plan.chart = fit_chart (&plan, room)) >= LEAST_CHART * plan.card; plan.card += 2)
          {
            /* The smallest card has no room for a name, and is worth nothing. */
            double score = plan.chart * (plan.card - SMALLEST_CARD);

            if (score > best_score && plan.chart >= LEAST_SHARE * MIN (room.x, room.y))
              {
                best = plan;
                best_score = score;
              }
          }
      }
  return best;
}

static SkFleetCard
place_card (SkVector corner, int width)
{
  double x = round (corner.x);
  double y = round (corner.y);
  double header = get_header (width);

  return (SkFleetCard){
    .area = { x, y, width, header + width + get_footer (width) },
    .header = { x, y, width, header },
    .grid = { { x, y + header }, (double) width / SK_ARMADA_SIDE, SK_ARMADA_SIDE, 0 },
    .footer = { x, y + header + width, width, get_footer (width) },
  };
}

/* Lays @n_cards out in rows around @middle, each of them centred. */
static void
place_block (SkFleetCard *cards, int n_cards, const Plan *plan, SkVector middle)
{
  SkVector pitch = get_pitch (plan->card);
  int n_rows = (n_cards + plan->n_columns - 1) / plan->n_columns;
  double gap = get_gap (plan->card);

  for (int i = 0; i < n_cards; i++)
    {
      div_t place = div (i, plan->n_columns);
      int in_row = MIN (n_cards - place.quot * plan->n_columns, plan->n_columns);

      cards[i] = place_card (sk_vector (middle.x + (place.rem - in_row / 2.0) * pitch.x + gap / 2,
                                        middle.y + (place.quot - n_rows / 2.0) * pitch.y + gap / 2),
                             plan->card);
    }
}

SkArmadaLayout
sk_armada_layout_new (int n_seats, int width, int height)
{
  Plan plan = choose_plan (n_seats, sk_vector (width, height));
  SkVector block = measure_block (&plan);
  SkVector middle = { width / 2.0, height / 2.0 };
  SkVector away = { (plan.chart + block.x + get_gap (plan.card)) / 2, 0 };
  int n_before = plan.arrangement == CARDS_ON_BOTH_SIDES ? (n_seats + 1) / 2 : 0;
  SkArmadaLayout self = { .chart = sk_grid_fit (SK_ARMADA_SIDE, plan.chart, plan.chart) };

  if (plan.arrangement == CARDS_BELOW)
    {
      away = sk_vector (0, (plan.chart + block.y) / 2);
      middle.y -= block.y / 2;
    }
  else if (plan.arrangement == CARDS_BESIDE)
    middle.x -= block.x / 2;

  self.chart.origin.x += round (middle.x - plan.chart / 2);
  self.chart.origin.y += round (middle.y - plan.chart / 2);
  place_block (self.cards, n_before, &plan, sk_vector_subtract (middle, away));
  place_block (self.cards + n_before, n_seats - n_before, &plan, sk_vector_add (middle, away));
  return self;
}
