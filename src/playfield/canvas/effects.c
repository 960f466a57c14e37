/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/effects.h"

#include "core/random.h"

/* Software rendering pays for every particle, and the eye misses none beyond these. */
#define MOST_PARTICLES 220
#define MOST_TEXTS 12
#define TEXT_LIFE 1.1

typedef struct
{
  /* With this particle's own size and life. */
  SkBurst recipe;
  SkVector position;
  SkVector velocity;
  double spin;
  double age;
} Particle;

typedef struct
{
  char text[96];
  SkVector position;
  double size;
  SkColor color;
  double age;
} Text;

struct SkEffects
{
  Particle particles[MOST_PARTICLES];
  int n_particles;
  Text texts[MOST_TEXTS];
  int n_texts;
  double shake;
  SkVector shake_offset;
  SkRandom random;
  /* Seconds, before and after the last advance. */
  double previous_time;
  double time;
};

SkEffects *
sk_effects_new (void)
{
  SkEffects *self = g_new0 (SkEffects, 1);

  self->random = sk_random_new (sk_random_fresh_seed ());
  return self;
}

void
sk_effects_free (SkEffects *self)
{
  g_free (self);
}

void
sk_effects_reset (SkEffects *self)
{
  self->n_particles = 0;
  self->n_texts = 0;
  self->shake = 0;
  self->shake_offset = sk_vector (0, 0);
}

static Particle
create_particle (SkRandom *random, SkVector position, const SkBurst *burst)
{
  double spread = burst->spread > 0 ? burst->spread : SK_TURN;
  double angle = burst->angle + spread * sk_random_between (random, -0.5, 0.5);
  double speed = burst->speed * sk_random_between (random, 0.3, 1);
  Particle particle = {
    .recipe = *burst,
    .position = position,
    .velocity = sk_vector_add (burst->drift, sk_vector_polar (angle, speed)),
    .spin = sk_random_between (random, -12, 12),
  };

  if (burst->count > 1)
    {
      particle.recipe.size *= sk_random_between (random, 0.6, 1.2);
      particle.recipe.life *= sk_random_between (random, 0.6, 1.2);
    }
  return particle;
}

void
sk_effects_burst (SkEffects *self, SkVector position, const SkBurst *burst)
{
  int count = sk_paint_wants_motion () ? burst->count : (burst->count + 3) / 4;

  for (int i = 0; i < count && self->n_particles < MOST_PARTICLES; i++)
    self->particles[self->n_particles++] = create_particle (&self->random, position, burst);
}

void
sk_effects_play (SkEffects *self, SkVector position, const SkBurst *bursts, double scale,
                 double angle)
{
  for (const SkBurst *recipe = bursts; recipe->count > 0; recipe++)
    {
      SkBurst burst = *recipe;

      burst.size *= scale;
      burst.speed *= scale;
      burst.gravity *= scale;
      burst.drift = sk_vector_scale (burst.drift, scale);
      burst.angle += angle;
      sk_effects_burst (self, position, &burst);
    }
}

void
sk_effects_float_text (SkEffects *self, SkVector position, const char *text, double size,
                       SkColor color)
{
  const char *end;
  Text *added;

  if (self->n_texts == MOST_TEXTS)
    return;

  added = &self->texts[self->n_texts++];
  *added = (Text){ .position = position, .size = size, .color = color };
  g_strlcpy (added->text, text, sizeof added->text);
  /* The copy may have been cut inside a character. */
  g_utf8_validate (added->text, -1, &end);
  added->text[end - added->text] = '\0';
}

void
sk_effects_shake (SkEffects *self, double strength)
{
  if (sk_paint_wants_motion ())
    self->shake = MAX (self->shake, strength);
}

static gboolean
advance_particle (Particle *particle, double seconds)
{
  SkVector velocity = sk_vector_scale (particle->velocity, exp (-particle->recipe.drag * seconds));

  velocity.y += particle->recipe.gravity * seconds;
  particle->velocity = velocity;
  particle->position = sk_vector_add (particle->position, sk_vector_scale (velocity, seconds));
  particle->age += seconds;
  return particle->age < particle->recipe.life;
}

gboolean
sk_effects_advance (SkEffects *self, double seconds)
{
  int kept = 0;

  self->previous_time = self->time;
  self->time += seconds;

  /* In order, so that smoke does not flicker between being above and below a flame. */
  for (int i = 0; i < self->n_particles; i++)
    if (advance_particle (&self->particles[i], seconds))
      self->particles[kept++] = self->particles[i];
  self->n_particles = kept;

  for (int i = self->n_texts - 1; i >= 0; i--)
    {
      self->texts[i].age += seconds;
      if (self->texts[i].age >= TEXT_LIFE)
        self->texts[i] = self->texts[--self->n_texts];
    }

  self->shake = self->shake > 0.01 ? self->shake * exp (-12 * seconds) : 0;
  self->shake_offset = sk_vector_polar (sk_random_between (&self->random, 0, SK_TURN), self->shake);
  return self->n_particles > 0 || self->n_texts > 0 || self->shake > 0;
}

gboolean
sk_effects_is_due (const SkEffects *self, double rate)
{
  return floor (self->time * rate) > floor (self->previous_time * rate);
}

SkVector
sk_effects_get_shake (const SkEffects *self)
{
  return self->shake_offset;
}

static void
draw_shard (const Particle *particle, SkDrawing *drawing, SkColor color, double alpha)
{
  static const double corner_angles[] = { 0, 2.3, 3.7 };
  SkVector corners[G_N_ELEMENTS (corner_angles)];
  double angle = particle->spin * (1 + particle->age);

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    corners[i] = sk_vector_add (particle->position,
                                sk_vector_polar (angle + corner_angles[i], particle->recipe.size));
  sk_draw_triangle (drawing, corners[0], corners[1], corners[2], color, alpha);
}

static void
draw_particle (const Particle *particle, SkDrawing *drawing)
{
  const SkBurst *recipe = &particle->recipe;
  SkVector at = particle->position;
  double left = 1 - particle->age / recipe->life;
  double growth = 1 - left * left * left;
  double dwindling = recipe->size * (0.3 + 0.7 * left);
  SkColor color = sk_color_mix (recipe->end_color, recipe->color, left);
  double alpha = MIN (1, 2 * left);

  switch (recipe->shape)
    {
    case SK_PARTICLE_SPARK:
      sk_draw_line (drawing, at, sk_vector_add (at, sk_vector_scale (particle->velocity, -0.045)),
                    dwindling, color, alpha);
      break;
    case SK_PARTICLE_PUFF:
      sk_draw_disc (drawing, at, recipe->size * (0.35 + 0.65 * growth), color, 0.75 * left);
      break;
    case SK_PARTICLE_DROP:
      sk_draw_disc (drawing, at, dwindling, color, alpha);
      break;
    case SK_PARTICLE_SHARD:
      draw_shard (particle, drawing, color, alpha);
      break;
    case SK_PARTICLE_RING:
      sk_draw_ring (drawing, at, recipe->size * growth, recipe->size * 0.09 * left, color, alpha);
      break;
    case SK_PARTICLE_FLASH:
      sk_draw_glow (drawing, at, recipe->size, color, left);
      break;
    }
}

static void
draw_text (const Text *text, SkDrawing *drawing)
{
  double left = 1 - text->age / TEXT_LIFE;
  double size = sk_paint_enlarge (text->size, 1.5 * text->size);
  SkVector at = sk_vector (text->position.x, text->position.y - text->size * 2 * (1 - left * left));

  sk_draw_save (drawing);
  sk_draw_fade (drawing, 3 * left);
  sk_draw_text (drawing, text->text, at,
                &(SkTextStyle){ size, text->color, .align = 0.5, .shadow = 0.55 });
  sk_draw_restore (drawing);
}

void
sk_effects_draw (const SkEffects *self, SkDrawing *drawing)
{
  for (int i = 0; i < self->n_particles; i++)
    draw_particle (&self->particles[i], drawing);
  for (int i = 0; i < self->n_texts; i++)
    draw_text (&self->texts[i], drawing);
}
