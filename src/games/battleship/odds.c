/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/odds.h"

/* Bounds the time of a move, however many hits there are. Only salvos at a large fleet reach
 * it, and the layouts that have been tried by then stand for all. */
#define MOST_STEPS 30000

#define N_LENGTHS (SK_LONGEST_SHIP + 1)

/* A set of cells: one word a row, and one bit a column. Rows beyond the board are empty. */
typedef struct
{
  guint16 rows[SK_MAX_SIDE + SK_LONGEST_SHIP + 1];
} Cells;

typedef struct
{
  int side;
  gboolean keeps_apart;
  Cells hits;
  /* Cells that are not fired at, or hit, and that no ship has been put on so far. */
  Cells free;
  /* By length, how many ships have not been put anywhere so far. */
  int n_left[N_LENGTHS];
  /* By length, the sum of n_left over all layouts. */
  double n_unfound[N_LENGTHS];
  /* By cell, the number of layouts that have a wounded ship there. */
  double layouts[SK_MAX_CELLS];
  int steps;
} Search;

static int
count_bits (guint64 bits)
{
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return ((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}

/* Narrows the cells at which a ship can start, across and down, to ships of this @length. */
static void
lengthen (Cells *across, Cells *down, const Cells *free, int length)
{
  for (int y = 0; y <= SK_MAX_SIDE; y++)
    {
      across->rows[y] &= free->rows[y] >> (length - 1);
      down->rows[y] &= free->rows[y + length - 1];
    }
}

static int
count_cells (const Cells *cells)
{
  guint64 words[4];

  memcpy (words, cells->rows, sizeof words);
  return count_bits (words[0]) + count_bits (words[1]) + count_bits (words[2])
         + count_bits (words[3]);
}

/* With every hit explained, the ways to put the ships that are left on what is still free. */
static double
count_completions (Search *search, double choices)
{
  Cells across = search->free;
  Cells down = search->free;
  double ways = choices;

  for (int length = 1; length < N_LENGTHS; length++)
    {
      lengthen (&across, &down, &search->free, length);
      for (int i = 0; i < search->n_left[length]; i++)
        ways *= count_cells (&across) + count_cells (&down);
    }
  for (int length = 1; length < N_LENGTHS; length++)
    search->n_unfound[length] += ways * search->n_left[length];
  return ways;
}

/* How many cells of @ship are in @cells. */
static int
count_covered (const Cells *cells, const SkShip *ship)
{
  int count = 0;

  for (int part = 0; part < ship->length; part++)
    count += ship->vertical ? cells->rows[ship->y + part] >> ship->x & 1
                            : cells->rows[ship->y] >> (ship->x + part) & 1;
  return count;
}

/* Takes the cells of @ship, and those within @margin of it, out of the free ones. Returns how many
 * of them are hits. */
static int
occupy (Search *search, const SkShip *ship, int margin)
{
  int width = (ship->vertical ? 1 : ship->length) + 2 * margin;
  int end = ship->y + (ship->vertical ? ship->length : 1) + margin;
  guint columns = ((1U << width) - 1) << ship->x >> margin;
  int n_hits = 0;

  for (int y = MAX (ship->y - margin, 0); y < end; y++)
    {
      n_hits += count_bits (search->hits.rows[y] & columns);
      search->free.rows[y] &= ~columns;
    }
  return n_hits;
}

static double explain_hits (Search *search, double choices);

/* The number of layouts that have @ship as well as those put so far. Ships of one length can
 * swap places, and @choices counts the ways in which they have done so. */
static double
try_ship (Search *search, const SkShip *ship, double choices)
{
  Cells free_before = search->free;
  double layouts = 0;

  /* A ship that was hit all over would have sunk. */
  if (!sk_ship_is_on_board (ship, search->side)
      || count_covered (&search->free, ship) < ship->length
      || count_covered (&search->hits, ship) == ship->length)
    return 0;

  choices *= search->n_left[ship->length];
  search->n_left[ship->length]--;
  if (occupy (search, ship, search->keeps_apart ? 1 : 0) == count_covered (&search->hits, ship))
    layouts = explain_hits (search, choices);
  search->n_left[ship->length]++;
  search->free = free_before;

  for (int part = 0; part < ship->length; part++)
    search->layouts[sk_ship_get_cell (ship, search->side, part)] += layouts;
  return layouts;
}

/* Puts each ship that is left on the first hit that has none, in every way. */
static double
explain_hits (Search *search, double choices)
{
  double layouts = 0;
  int y = 0;
  int x;

  while (y < search->side && (search->hits.rows[y] & search->free.rows[y]) == 0)
    y++;
  if (++search->steps > MOST_STEPS)
    return 0;
  if (y == search->side)
    return count_completions (search, choices);

  x = __builtin_ctz (search->hits.rows[y] & search->free.rows[y]);
  for (int length = 2; length < N_LENGTHS; length++)
    for (int part = 0; part < length && search->n_left[length] > 0; part++)
      {
        SkShip across = { .length = length, .x = x - part, .y = y };
        SkShip down = { .length = length, .x = x, .y = y - part, .vertical = TRUE };

        layouts += try_ship (search, &across, choices) + try_ship (search, &down, choices);
      }
  return layouts;
}

/* Adds @share to the cells of every ship of this @length that starts on one of @starts. */
static void
spread (float *chances, const Cells *starts, int side, int length, int step, float share)
{
  for (int y = 0; y < side; y++)
    for (guint row = starts->rows[y]; row != 0; row &= row - 1)
      {
        float *first = chances + y * side + __builtin_ctz (row);

        for (int part = 0; part < length; part++)
          first[part * step] += share;
      }
}

static void
compute_unfound (SkOdds *self, const Search *search, double layouts)
{
  Cells unshot = search->free;
  Cells across;
  Cells down;

  for (int y = 0; y < search->side; y++)
    {
      const guint16 *hits = search->hits.rows;

      unshot.rows[y] &= ~hits[y];
      if (search->keeps_apart)
        unshot.rows[y] &= ~(hits[y] << 1 | hits[y] >> 1 | hits[MAX (y - 1, 0)] | hits[y + 1]);
    }
  across = down = unshot;
  for (int length = 1; length < N_LENGTHS; length++)
    {
      float share;

      lengthen (&across, &down, &unshot, length);
      if (search->n_unfound[length] == 0 || count_cells (&across) + count_cells (&down) == 0)
        continue;

      share = search->n_unfound[length] / layouts / (count_cells (&across) + count_cells (&down));
      spread (self->unfound[length], &across, search->side, length, 1, share);
      spread (self->unfound[length], &down, search->side, length, search->side, share);
    }
}

static void
read_target (Search *search, const SkBoard *target)
{
  const SkFleet *fleet = &target->fleet;

  search->side = fleet->side;
  search->keeps_apart = fleet->keeps_apart;
  for (int y = 0; y < fleet->side; y++)
    for (int x = 0; x < fleet->side; x++)
      {
        SkMark mark = sk_board_get_mark (target, y * fleet->side + x);

        search->hits.rows[y] |= (mark == SK_MARK_HIT) << x;
        search->free.rows[y] |= (mark != SK_MARK_MISS && mark != SK_MARK_SUNK
                                 && !sk_board_is_ruled_out (target, y * fleet->side + x))
                                << x;
      }
  for (int i = 0; i < fleet->n_ships; i++)
    search->n_left[fleet->ships[i].length] += !fleet->ships[i].sunk;
}

void
sk_odds_compute (SkOdds *self, const SkBoard *target)
{
  Search search = { 0 };
  double layouts;

  memset (self, 0, sizeof *self);
  read_target (&search, target);
  layouts = explain_hits (&search, 1);
  if (layouts == 0)
    return;

  for (int cell = 0; cell < search.side * search.side; cell++)
    self->wounded[cell] = search.layouts[cell] / layouts;
  compute_unfound (self, &search, layouts);
}

double
sk_odds_sum_unfound (const SkOdds *self, int cell)
{
  double sum = 0;

  for (int length = 1; length <= SK_LONGEST_SHIP; length++)
    sum += self->unfound[length][cell];
  return sum;
}

void
sk_odds_get_chances (const SkBoard *target, float chances[SK_MAX_CELLS])
{
  SkOdds odds;

  sk_odds_compute (&odds, target);
  for (int cell = 0; cell < sk_board_count_cells (target); cell++)
    {
      double unfound = sk_odds_sum_unfound (&odds, cell);

      chances[cell] = sk_board_is_shot (target, cell)
                          ? 0
                          : odds.wounded[cell] + (1 - odds.wounded[cell]) * MIN (unfound, 1);
    }
}
