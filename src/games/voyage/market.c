/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/market.h"

#include "games/space/noise.h"

/* What a port pays, as a share of what it asks. */
#define SELLING_SHARE 0.9
#define WORLD_SPREAD 0.12
/* Too little to make up for SELLING_SHARE, so a hop between a world's two pads never pays. */
#define PORT_SPREAD 0.04
#define CRATE_EFFECT 0.025
#define RECOVERY_TICKS (25 * SK_TICKS_PER_SECOND)

static const int worths[SK_N_GOODS] = { 24, 42, 72, 120 };

/* In per cent of a good's worth: water, grain, ore, medicine. */
static const int demands[SK_N_MARKETS][SK_N_GOODS] = {
  [SK_WORLD_HOME_MOON] = { 80, 125, 68, 105 },     [SK_WORLD_GARDEN] = { 72, 60, 135, 125 },
  [SK_WORLD_DESERT] = { 160, 130, 90, 68 },        [SK_WORLD_ICE] = { 55, 145, 110, 130 },
  [SK_WORLD_LAVA] = { 175, 140, 58, 125 },         [SK_WORLD_CRYSTAL_MOON] = { 120, 135, 75, 135 },
  [SK_WORLD_SULPHUR_MOON] = { 125, 110, 80, 145 }, [SK_WORLD_HOME_STATION] = { 155, 95, 120, 90 },
  [SK_WORLD_TRADE_STATION] = { 95, 80, 145, 82 },  [SK_WORLD_FAR_STATION] = { 105, 150, 125, 145 },
};

static double
vary (const SkVoyage *self, int place, SkGood good, double spread)
{
  return 1 + spread * (2 * sk_noise_hash ((guint32) self->log.seed, (guint32) place, good) - 1);
}

/* The price at @port once @n_more crates have been sold there. */
static double
get_price (const SkVoyage *self, int port, SkGood good, int n_more)
{
  SkWorldId world = self->system->ports[port].world;
  int glut = MIN (self->log.gluts[world][good] + n_more, SK_MOST_GLUT);

  return worths[good] * demands[world][good] / 100.0 * (1 - CRATE_EFFECT * glut)
         * vary (self, SK_N_PORTS + (int) world, good, WORLD_SPREAD)
         * vary (self, port, good, PORT_SPREAD);
}

int
sk_market_get_cost (const SkVoyage *self, int port, SkGood good)
{
  return (int) ceil (get_price (self, port, good, 0));
}

int
sk_market_get_proceeds (const SkVoyage *self, int port, SkGood good, int n_crates)
{
  int proceeds = 0;

  for (int i = 1; i <= n_crates; i++)
    proceeds += (int) (SELLING_SHARE * get_price (self, port, good, i));
  return proceeds;
}

int
sk_market_find_best_port (const SkVoyage *self, SkGood good)
{
  int best = 0;

  for (int port = 1; port < SK_N_PORTS; port++)
    if (get_price (self, port, good, 1) > get_price (self, best, good, 1))
      best = port;
  return best;
}

gboolean
sk_market_can_buy (const SkVoyage *self, SkGood good)
{
  return sk_logbook_count_crates (&self->log) < SK_MOST_CRATES
         && sk_market_get_cost (self, self->log.port, good) <= self->log.credits;
}

/* @n_crates is negative for those that the port takes. */
static void
stow (SkVoyage *self, SkGood good, int n_crates)
{
  int *glut = &self->log.gluts[self->system->ports[self->log.port].world][good];

  self->log.crates[good] += n_crates;
  *glut = CLAMP (*glut - n_crates, -SK_MOST_GLUT, SK_MOST_GLUT);
}

void
sk_market_buy (SkVoyage *self, SkGood good)
{
  int cost = sk_market_get_cost (self, self->log.port, good);

  if (!sk_market_can_buy (self, good))
    {
      sk_voyage_tell (self, SK_NEWS_REFUSED, cost);
      return;
    }

  stow (self, good, 1);
  self->log.outlays[good] += cost;
  /* Word of the new load gets round. */
  self->log.was_ambushed = FALSE;
  sk_voyage_pay (self, -cost);
  sk_voyage_tell (self, SK_NEWS_STOWED, cost);
}

void
sk_market_sell (SkVoyage *self, SkGood good)
{
  int proceeds = sk_market_get_proceeds (self, self->log.port, good, self->log.crates[good]);

  stow (self, good, -self->log.crates[good]);
  self->log.outlays[good] = 0;
  sk_voyage_pay (self, proceeds);
  sk_voyage_tell (self, SK_NEWS_SOLD, proceeds);
}

void
sk_market_step (SkVoyage *self)
{
  if (self->log.ticks % RECOVERY_TICKS != 0)
    return;

  for (int world = 0; world < SK_N_MARKETS; world++)
    for (int *glut = self->log.gluts[world]; glut < self->log.gluts[world] + SK_N_GOODS; glut++)
      *glut -= (*glut > 0) - (*glut < 0);
}
