/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/defence/combat.h"

#include "games/anti-aircraft/defence/village.h"

/* A bullet bursts this near to its victim. */
#define PROXIMITY 9

#define DAMAGE_POINTS 5
#define DROP_POINTS 10
#define BOMB_BLAST_RADIUS 46

/* What each link of a chain adds to the points of its victim, and the most that all add. */
#define LINK_POINTS 5
#define MOST_LINK_POINTS 10

/* A blast harms a sturdy plane once, at this age. */
#define SHOCK_AGE 8

static void
add_blast (SkDefence *self, SkDefenceBlast blast)
{
  SkDefenceGun *gun = &self->guns[blast.seat];

  gun->best_chain = MAX (gun->best_chain, blast.link);
  if (blast.link > 1)
    sk_defence_add_event (self, SK_DEFENCE_EVENT_CHAINED, blast.seat, blast.link, 0,
                          blast.position);
  if (self->n_blasts < SK_DEFENCE_MOST_BLASTS)
    self->blasts[self->n_blasts++] = blast;
}

static int
score_kill (SkDefence *self, int seat, int points, int link)
{
  return sk_defence_gun_add_kill (&self->guns[seat],
                                  points + MIN (LINK_POINTS * (link - 1), MOST_LINK_POINTS));
}

static void
hit_plane (SkDefence *self, SkDefencePlane *plane, SkVector where, int seat, int link)
{
  const SkDefenceBuild *build = &sk_defence_builds[plane->kind];

  if (--plane->health > 0)
    {
      self->guns[seat].score += DAMAGE_POINTS;
      sk_defence_add_event (self, SK_DEFENCE_EVENT_DAMAGED, seat, plane->kind, DAMAGE_POINTS,
                            where);
      return;
    }

  plane->status = SK_AIR_HIT;
  sk_defence_add_event (self, SK_DEFENCE_EVENT_DOWNED, seat, plane->kind,
                        score_kill (self, seat, build->points, link), plane->position);
  add_blast (self, (SkDefenceBlast){ plane->position, build->blast_radius, 0, seat, link });
}

static void
hit_drop (SkDefence *self, int index, int seat, int link)
{
  SkDefenceDrop drop = self->drops[index];

  self->drops[index] = self->drops[--self->n_drops];
  sk_defence_add_event (self, SK_DEFENCE_EVENT_STOPPED, seat, drop.kind,
                        score_kill (self, seat, DROP_POINTS, link), drop.position);
  if (drop.kind == SK_DEFENCE_BOMB)
    add_blast (self, (SkDefenceBlast){ drop.position, BOMB_BLAST_RADIUS, 0, seat, link });
  else if (drop.kind == SK_DEFENCE_TRIPLE_SHOT)
    self->guns[seat].triple = SK_DEFENCE_TRIPLE_TICKS;
  else if (drop.kind == SK_DEFENCE_REPAIR_KIT)
    sk_defence_use_repair_kit (self, seat);
}

/* Each returns an index, or -1. */

static int
find_plane (const SkDefence *self, SkVector position)
{
  for (int i = 0; i < SK_DEFENCE_MOST_PLANES; i++)
    if (self->planes[i].status == SK_AIR_FLYING
        && sk_defence_plane_is_near (&self->planes[i], position, PROXIMITY))
      return i;
  return -1;
}

static int
find_drop (const SkDefence *self, SkVector position)
{
  for (int i = 0; i < self->n_drops; i++)
    if (sk_defence_drop_is_near (&self->drops[i], position, PROXIMITY))
      return i;
  return -1;
}

gboolean
sk_defence_would_hit (const SkDefence *self, SkVector position)
{
  return find_plane (self, position) >= 0 || find_drop (self, position) >= 0;
}

static void
settle_bullet (SkDefence *self, SkDefenceBullet *bullet)
{
  int plane = find_plane (self, bullet->position);
  int drop = find_drop (self, bullet->position);
  gboolean has_hit = plane >= 0 || drop >= 0;

  if (!has_hit && !sk_defence_is_out_of_range (bullet->position))
    return;

  bullet->status = has_hit ? SK_AIR_HIT : SK_AIR_GONE;
  if (!bullet->is_extra)
    sk_defence_gun_add_bullet (&self->guns[bullet->seat], has_hit);
  if (plane >= 0)
    hit_plane (self, &self->planes[plane], bullet->position, bullet->seat, 1);
  else if (drop >= 0)
    hit_drop (self, drop, bullet->seat, 1);
}

static void
settle_blast (SkDefence *self, SkDefenceBlast blast)
{
  double radius = sk_defence_blast_get_radius (&blast, blast.age);

  for (SkDefencePlane *plane = self->planes; plane < self->planes + SK_DEFENCE_MOST_PLANES; plane++)
    if (plane->status == SK_AIR_FLYING
        && (sk_defence_builds[plane->kind].health == 1 || blast.age == SHOCK_AGE)
        && sk_defence_plane_is_near (plane, blast.position, radius))
      hit_plane (self, plane, plane->position, blast.seat, blast.link + 1);

  for (int i = self->n_drops - 1; i >= 0; i--)
    if (sk_defence_drop_is_near (&self->drops[i], blast.position, radius))
      hit_drop (self, i, blast.seat, blast.link + 1);
}

static void
age_blasts (SkDefence *self)
{
  int kept = 0;

  for (int i = 0; i < self->n_blasts; i++)
    if (++self->blasts[i].age < SK_DEFENCE_BLAST_TICKS)
      self->blasts[kept++] = self->blasts[i];
  self->n_blasts = kept;
}

void
sk_defence_settle_hits (SkDefence *self)
{
  age_blasts (self);
  /* Those that they set off begin to act in the next tick. */
  for (int i = 0, count = self->n_blasts; i < count; i++)
    settle_blast (self, self->blasts[i]);

  for (int i = 0; i < SK_DEFENCE_MOST_BULLETS; i++)
    if (self->bullets[i].status == SK_AIR_FLYING)
      settle_bullet (self, &self->bullets[i]);
}
