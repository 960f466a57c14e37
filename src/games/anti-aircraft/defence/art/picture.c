/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/anti-aircraft/defence/art/picture.h"

#include "games/anti-aircraft/art/ink.h"
#include "games/anti-aircraft/defence/art/attackers.h"
#include "games/anti-aircraft/defence/art/houses.h"
#include "playfield/canvas/player-marks.h"

#define DANGER 0xff4a3a

/* For how many ticks before a bomb lands the place is marked. */
#define WARNING_TICKS 75

#define TRAIL_TICKS 4
#define NAME_SECONDS 4

static SkVector
place (const SkDefencePicture *self, SkVector position)
{
  return sk_defence_layout_place (&self->layout, position);
}

static void
draw_village (const SkDefencePicture *self, SkDrawing *drawing)
{
  const SkAirBackdrop *backdrop = self->backdrop;

  for (int house = 0; house < SK_DEFENCE_N_HOUSES; house++)
    sk_defence_draw_house (
        drawing, house, self->defence->houses[house],
        backdrop->fade > 0.5 ? backdrop->former_sky : backdrop->sky,
        sk_defence_layout_place_on_rail (&self->layout, sk_defence_locate_house (house)),
        self->time);
}

static void
draw_warnings (const SkDefencePicture *self, SkDrawing *drawing)
{
  const SkDefence *defence = self->defence;
  double reach = SK_DEFENCE_BOMB_REACH * self->layout.stretch.x;

  for (const SkDefenceDrop *drop = defence->drops; drop < defence->drops + defence->n_drops; drop++)
    if (drop->kind == SK_DEFENCE_BOMB)
      {
        double nearness = 1 - sk_defence_bomb_get_time (drop) / WARNING_TICKS;
        SkVector at =
            sk_defence_layout_place_on_rail (&self->layout, sk_defence_bomb_get_impact (drop));

        sk_draw_box (drawing, sk_rect (at.x - reach, at.y, 2 * reach, 9), 0, DANGER, 2 * nearness);
      }
}

/* Guns */

static SkDefenceGunPose
get_pose (const SkDefencePicture *self, int seat)
{
  return (SkDefenceGunPose){
    .seat = seat,
    .color = sk_seat_get_color (seat),
    .foot = sk_defence_layout_place_on_rail (&self->layout, self->places[seat]),
    .lean = sk_defence_layout_lean (&self->layout, self->angles[seat]),
    .recoil = pow (self->effects->recoils[seat], 2),
  };
}

static void
draw_guns (const SkDefencePicture *self, SkDrawing *drawing, gboolean are_here)
{
  for (int seat = 0; seat < self->defence->n_guns; seat++)
    {
      const SkDefenceGun *gun = &self->defence->guns[seat];
      SkDefenceGunPose pose = get_pose (self, seat);

      if (!self->effects->seating->is_here[seat] != !are_here)
        continue;

      if (are_here && gun->out == 0 && !self->defence->is_over)
        sk_defence_draw_sights (drawing, &pose);
      sk_defence_draw_gun (drawing, gun, &pose, self->time);
      if (are_here)
        sk_defence_draw_magazine (drawing, gun, &pose);
    }
}

/* The seconds since play began, or since @gun came back. */
static double
get_age (const SkDefencePicture *self, const SkDefenceGun *gun)
{
  if (gun->out > 0)
    return INFINITY;
  if (gun->shield == 0)
    return self->play_time;
  return SK_OWN_MARKER_SECONDS * (1 - (double) gun->shield / SK_DEFENCE_SHIELD_TICKS);
}

static void
draw_names (const SkDefencePicture *self, SkDrawing *drawing)
{
  const SkSeating *seating = self->effects->seating;
  int n_guns = MIN (self->defence->n_guns, seating->setup.n_seats);
  double size = MAX (15, 10 / self->layout.scale);

  for (int seat = 0; seat < n_guns && n_guns > 1; seat++)
    {
      const SkDefenceGun *gun = &self->defence->guns[seat];
      SkVector foot = get_pose (self, seat).foot;
      double age = get_age (self, gun);
      /* In a narrow window, neighbours' names would cover each other. */
      double lift = self->layout.width / (n_guns + 1) < 7 * size ? 2 * size * (seat % 3) : 0;

      sk_draw_own_marker (drawing, seating, seat, sk_vector (foot.x, foot.y - 28), 36, age);
      sk_draw_save (drawing);
      sk_draw_fade (drawing, gun->shield > 0 ? gun->shield / 30.0 : NAME_SECONDS - age);
      sk_draw_name_tag (drawing, seating, seat, sk_vector (foot.x, foot.y - 88 - lift), size);
      sk_draw_restore (drawing);
    }
}

/* The sky */

static void
draw_health_bar (SkDrawing *drawing, SkVector center, double share)
{
  sk_draw_box (drawing, sk_rect (center.x - 72, center.y - 6, 144, 12), 5, SK_AIR_INK, 0.75);
  sk_draw_box (drawing, sk_rect (center.x - 68, center.y - 2.5, 136 * share, 5), 0, DANGER, 1);
}

static void
draw_plane (const SkDefencePicture *self, SkDrawing *drawing, const SkDefencePlane *plane)
{
  double age = plane->age + self->lead;
  SkVector position = sk_defence_plane_locate (plane, age);
  SkVector at = place (self, position);
  SkVector way = sk_vector_subtract (place (self, sk_defence_plane_locate (plane, age + 1)), at);
  double tilt = plane->kind == SK_AIR_HELICOPTER ? MIN (0.06 * fabs (way.x), 0.3) - 0.05
                                                 : 0.75 * atan2 (way.y, fabs (way.x));

  sk_draw_save (drawing);
  /* It comes out from behind the scoreboard. */
  sk_draw_fade (drawing, (position.y + 50) / 50);
  sk_defence_draw_plane (drawing, plane, at, tilt, self->time);
  if (plane->kind == SK_DEFENCE_AIRSHIP)
    draw_health_bar (drawing, sk_vector (at.x, at.y - 62),
                     (double) plane->health / MAX (self->effects->airship_health, plane->health));
  sk_draw_restore (drawing);
}

static void
draw_drops (const SkDefencePicture *self, SkDrawing *drawing)
{
  const SkDefence *defence = self->defence;

  for (const SkDefenceDrop *drop = defence->drops; drop < defence->drops + defence->n_drops; drop++)
    {
      SkVector position =
          sk_vector_add (drop->position, sk_vector_scale (drop->velocity, self->lead));

      if (position.y > SK_DEFENCE_GROUND)
        continue;
      sk_draw_save (drawing);
      sk_draw_fade (drawing, position.y / 30);
      sk_defence_draw_drop (drawing, drop, place (self, position), self->time);
      sk_draw_restore (drawing);
    }
}

static void
draw_bullet (const SkDefencePicture *self, SkDrawing *drawing, const SkDefenceBullet *bullet)
{
  double age = MAX (bullet->age + self->lead, 0);
  SkVector position = sk_defence_bullet_locate (bullet, age);

  sk_draw_save (drawing);
  sk_draw_fade (drawing, (position.y - SK_DEFENCE_CEILING + 20) / 50);
  sk_defence_draw_bullet (
      drawing, place (self, position),
      place (self, sk_defence_bullet_locate (bullet, MAX (age - TRAIL_TICKS, 0))),
      sk_seat_get_color (bullet->seat));
  sk_draw_restore (drawing);
}

/* The ring says whose it is. */
static void
draw_blast (const SkDefencePicture *self, SkDrawing *drawing, const SkDefenceBlast *blast)
{
  double age = blast->age + self->blast_lead;
  double left = 1 - age / SK_DEFENCE_BLAST_TICKS;
  SkVector at = place (self, blast->position);

  sk_defence_draw_fireball (drawing, at, blast->radius, MAX (age, 0));
  sk_draw_ring (drawing, at, sk_defence_blast_get_radius (blast, age) + 14 - 10 * left, 6 * left,
                sk_seat_get_color (blast->seat), 2 * left);
}

static void
draw_sky (const SkDefencePicture *self, SkDrawing *drawing)
{
  const SkDefence *defence = self->defence;

  for (int kind = SK_DEFENCE_N_KINDS - 1; kind >= 0; kind--)
    for (int i = 0; i < SK_DEFENCE_MOST_PLANES; i++)
      if (defence->planes[i].status == SK_AIR_FLYING && defence->planes[i].kind == kind)
        draw_plane (self, drawing, &defence->planes[i]);
  for (int i = 0; i < defence->n_blasts; i++)
    draw_blast (self, drawing, &defence->blasts[i]);
  draw_drops (self, drawing);
  for (int i = 0; i < SK_DEFENCE_MOST_BULLETS; i++)
    if (defence->bullets[i].status == SK_AIR_FLYING)
      draw_bullet (self, drawing, &defence->bullets[i]);
}

void
sk_defence_picture_draw (const SkDefencePicture *self, SkDrawing *drawing)
{
  const SkAirLayout *backdrop = &self->layout.backdrop;
  SkVector shake = sk_effects_get_shake (self->effects->effects);

  sk_draw_save (drawing);
  sk_draw_scale (drawing, backdrop->scale);
  sk_air_backdrop_draw (self->backdrop, drawing, backdrop, self->time);
  if (self->defence->wave < SK_DEFENCE_N_WAVES)
    sk_air_backdrop_prepare_next (self->backdrop, drawing, backdrop);
  sk_draw_restore (drawing);

  sk_draw_save (drawing);
  sk_draw_scale (drawing, self->layout.scale);
  /* What stands on the rail shakes along it only. */
  sk_draw_translate (drawing, sk_vector (shake.x, 0));
  draw_village (self, drawing);
  if (!self->defence->is_over)
    draw_warnings (self, drawing);
  draw_guns (self, drawing, FALSE);
  draw_guns (self, drawing, TRUE);

  sk_draw_translate (drawing, sk_vector (0, shake.y));
  draw_sky (self, drawing);
  sk_defence_effects_draw (self->effects, drawing, &self->layout);
  draw_names (self, drawing);
  sk_draw_restore (drawing);
}
