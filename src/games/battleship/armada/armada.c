/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/armada/armada.h"

#include "core/ranking.h"

SkArmada
sk_armada_new (int n_seats)
{
  SkFleet fleet = sk_fleet_new_standard (SK_ARMADA_SIDE);
  SkArmada self = {
    .state = { .phase = SK_PHASE_PLACING,
               .turn = SK_NO_SEAT,
               .winner = SK_NO_SEAT,
               .waiting = (1U << n_seats) - 1 },
    .n_seats = n_seats,
  };

  for (int seat = 0; seat < n_seats; seat++)
    self.seats[seat].board = sk_board_new (&fleet);
  return self;
}

gboolean
sk_armada_is_afloat (const SkArmada *self, int seat)
{
  return sk_fleet_count_afloat (&self->seats[seat].board.fleet) > 0;
}

guint
sk_armada_get_afloat (const SkArmada *self)
{
  guint seats = 0;

  for (int seat = 0; seat < self->n_seats; seat++)
    if (sk_armada_is_afloat (self, seat))
      seats |= 1U << seat;
  return seats;
}

int
sk_armada_count_salvos (const SkArmada *self)
{
  int most = 0;

  for (int seat = 0; seat < self->n_seats; seat++)
    most = MAX (most, self->seats[seat].n_shots);
  return most;
}

int
sk_armada_get_round (const SkArmada *self)
{
  int n_salvos = sk_armada_count_salvos (self);

  return self->state.phase == SK_PHASE_OVER ? MAX (n_salvos, 1) : n_salvos + 1;
}

int
sk_armada_get_last_shot (const SkArmada *self, int seat)
{
  int n_shots = self->seats[seat].n_shots;

  if (n_shots == 0 || n_shots < sk_armada_count_salvos (self))
    return SK_NO_CELL;
  return self->seats[seat].shots[n_shots - 1];
}

gboolean
sk_armada_has_fired_at (const SkArmada *self, int seat, int cell)
{
  return memchr (self->seats[seat].shots, cell, self->seats[seat].n_shots) != NULL;
}

guint
sk_armada_find_targets (const SkArmada *self, int shooter, int cell)
{
  guint targets = 0;

  for (int seat = 0; seat < self->n_seats; seat++)
    if (seat != shooter && !sk_board_is_shot (&self->seats[seat].board, cell)
        && sk_armada_is_afloat (self, seat))
      targets |= 1U << seat;
  return targets;
}

guint
sk_armada_find_leads (const SkArmada *self, int shooter, int cell)
{
  guint leads = sk_armada_find_targets (self, shooter, cell);

  for (int seat = 0; seat < self->n_seats; seat++)
    if (leads & (1U << seat) && sk_board_count_hits_beside (&self->seats[seat].board, cell) == 0)
      leads &= ~(1U << seat);
  return leads;
}

static void
strike (SkArmada *self, guint targets, int cell)
{
  for (int seat = 0; seat < self->n_seats; seat++)
    {
      SkBoard *board = &self->seats[seat].board;

      if (targets & (1U << seat) && !sk_board_is_shot (board, cell))
        sk_board_fire (board, cell);
      /* A round has many shots, and none of them is the last. */
      board->last_shot = SK_NO_CELL;
    }
}

static void
credit (SkArmada *self, int shooter, guint targets, int cell)
{
  SkArmadaSeat *record = &self->seats[shooter];
  int hits_before = record->n_hits;

  for (int seat = 0; seat < self->n_seats; seat++)
    if (targets & (1U << seat))
      {
        SkMark mark = sk_board_get_mark (&self->seats[seat].board, cell);

        record->n_hits += mark != SK_MARK_MISS;
        record->n_sinkings += mark == SK_MARK_SUNK;
      }
  record->n_good_shots += record->n_hits > hits_before;
  record->shots[record->n_shots++] = cell;
}

void
sk_armada_fire (SkArmada *self, const int *picks)
{
  guint shooters = sk_armada_get_afloat (self);
  guint targets[SK_MAX_SEATS] = { 0 };

  /* All shells are in the air before any lands, so the order of the seats makes no difference. */
  for (int seat = 0; seat < self->n_seats; seat++)
    if (shooters & (1U << seat))
      targets[seat] = sk_armada_find_targets (self, seat, picks[seat]);
  for (int seat = 0; seat < self->n_seats; seat++)
    strike (self, targets[seat], picks[seat]);
  for (int seat = 0; seat < self->n_seats; seat++)
    if (shooters & (1U << seat))
      credit (self, seat, targets[seat], picks[seat]);

  self->state.waiting = sk_armada_get_afloat (self);
  if (__builtin_popcount (self->state.waiting) < 2)
    {
      self->state.phase = SK_PHASE_OVER;
      self->state.waiting = 0;
    }
}

void
sk_armada_rank (const SkArmada *self, int *places)
{
  int scores[SK_MAX_SEATS];

  /* A fleet fires in every round up to the one in which it sinks. */
  for (int seat = 0; seat < self->n_seats; seat++)
    {
      int rounds = self->seats[seat].n_shots + sk_armada_is_afloat (self, seat);

      scores[seat] = rounds * SK_MAX_SEATS * SK_ARMADA_CELLS + self->seats[seat].n_hits;
    }
  sk_rank_by_scores (places, scores, self->n_seats);
}
