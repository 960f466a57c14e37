/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/armada/art/round-animation.h"

#include "games/battleship/art/sea.h"
#include "playfield/canvas/effects.h"
#include "playfield/paint/players.h"
#include "playfield/sound/sound.h"

/* In seconds: a shell's flight, from one shell to the next, and the pauses after a salvo. */
#define FLIGHT 0.45
#define RIPPLE 0.06
#define PAUSE 0.35
#define LAST_PAUSE 1.9

/* Each salvo that waits makes time pass this much faster, so that nobody watches for long. */
#define HASTE 0.3
#define MOST_HASTE 2.5

/* What moves on one card. */
typedef struct
{
  SkEffects *effects;
  /* For each ship, the seconds until it is down. */
  double sinking[SK_MAX_SHIPS];
} Waters;

struct SkRoundAnimation
{
  const SkArmadaLayout *layout;
  SkArmada shown;
  /* Of SkArmada, one for each round. The first is being fired while there are @shells. */
  GQueue queue;
  /* A bit for each seat whose shell has not come down. */
  guint shells;
  double age;
  double pause;
  SkEffects *effects;
  Waters waters[SK_MAX_SEATS];
};

/* Recipes, with lengths in cells. Up to 64 play at once, so they are sparing. */
static const SkBurst splash[] = {
  { SK_PARTICLE_RING, 1, 0xffffff, 0x9fdcf5, .size = 1.1, .life = 0.7 },
  { SK_PARTICLE_PUFF, 4, 0xffffff, 0xbfe9fa, .size = 0.27, .life = 0.55, .speed = 3.6,
    .angle = -G_PI_2, .spread = 0.5, .gravity = 7, .drag = 1.5 },
  { SK_PARTICLE_DROP, 9, 0xffffff, 0x9fdcf5, .size = 0.06, .life = 0.6, .speed = 4.4,
    .angle = -G_PI_2, .spread = 1.7, .gravity = 10 },
  { 0 },
};

static const SkBurst explosion[] = {
  { SK_PARTICLE_PUFF, 3, 0x24252a, 0x7c828b, .size = 0.3, .life = 0.9, .speed = 1.1,
    .drift = { 0.5, -1.1 }, .drag = 0.8 },
  { SK_PARTICLE_FLASH, 3, 0xffb82e, 0xf03a10, .size = 0.8, .life = 0.6, .speed = 2.4, .drag = 4 },
  { SK_PARTICLE_FLASH, 1, 0xffffff, 0xffc14d, .size = 1.2, .life = 0.3 },
  { SK_PARTICLE_SPARK, 9, 0xfff6c8, 0xff7b1c, .size = 0.06, .life = 0.5, .speed = 7, .drag = 3 },
  { 0 },
};

static const SkBurst small_splash[] = {
  { SK_PARTICLE_RING, 1, 0xffffff, 0x9fdcf5, .size = 1.1, .life = 0.5 },
  { 0 },
};

static const SkBurst small_explosion[] = {
  { SK_PARTICLE_FLASH, 1, 0xffb82e, 0xf03a10, .size = 2, .life = 0.6 },
  { SK_PARTICLE_FLASH, 1, 0xffffff, 0xffc14d, .size = 1.2, .life = 0.35 },
  { SK_PARTICLE_SPARK, 5, 0xfff6c8, 0xff7b1c, .size = 0.13, .life = 0.45, .speed = 11, .drag = 3 },
  { 0 },
};

static const SkBurst gunfire[] = {
  { SK_PARTICLE_FLASH, 1, 0xfff3c4, 0xffa62e, .size = 2.2, .life = 0.25 },
  { SK_PARTICLE_PUFF, 3, 0xffe9b0, 0x9aa1aa, .size = 0.6, .life = 0.5, .speed = 5, .spread = 0.7,
    .drag = 4 },
  { 0 },
};

SkRoundAnimation *
sk_round_animation_new (const SkArmadaLayout *layout)
{
  SkRoundAnimation *self = g_new0 (SkRoundAnimation, 1);

  self->layout = layout;
  self->effects = sk_effects_new ();
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    self->waters[seat].effects = sk_effects_new ();
  return self;
}

void
sk_round_animation_free (SkRoundAnimation *self)
{
  g_queue_clear_full (&self->queue, g_free);
  sk_effects_free (self->effects);
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    sk_effects_free (self->waters[seat].effects);
  g_free (self);
}

static void
jump_to (SkRoundAnimation *self, const SkArmada *armada)
{
  self->shown = *armada;
  self->shells = 0;
  self->pause = 0;
  g_queue_clear_full (&self->queue, g_free);
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    memset (self->waters[seat].sinking, 0, sizeof self->waters[seat].sinking);
}

void
sk_round_animation_reset (SkRoundAnimation *self)
{
  jump_to (self, &(SkArmada){ 0 });
  sk_effects_reset (self->effects);
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    sk_effects_reset (self->waters[seat].effects);
}

static SkVector
locate (const SkGrid *grid, int cell)
{
  return sk_grid_to_pixels (grid, sk_grid_get_middle (grid, cell));
}

static SkVector
locate_guns (const SkRoundAnimation *self, int seat)
{
  return sk_grid_to_pixels (&self->layout->cards[seat].grid,
                            sk_vector (SK_ARMADA_SIDE / 2.0, SK_ARMADA_SIDE / 2.0));
}

static double
get_pan (int cell)
{
  return (cell % SK_ARMADA_SIDE + 0.5) / SK_ARMADA_SIDE - 0.5;
}

/* The seconds into a salvo at which the shell of @seat sets off. */
static double
get_delay (const SkRoundAnimation *self, int seat)
{
  return RIPPLE * __builtin_popcount (sk_armada_get_afloat (&self->shown) & ((1U << seat) - 1));
}

static void
launch (SkRoundAnimation *self)
{
  const SkArmada *next = self->queue.head->data;

  self->age = 0;
  self->shown.state.waiting = 0;
  sk_sound_play (SK_SOUND_HEAVY_CANNON, 0);
  for (int seat = 0; seat < next->n_seats; seat++)
    {
      int cell = sk_armada_get_last_shot (next, seat);
      SkVector guns = locate_guns (self, seat);

      if (cell == SK_NO_CELL)
        continue;
      self->shells |= 1U << seat;
      sk_effects_play (
          self->waters[seat].effects, guns, gunfire, self->layout->cards[seat].grid.pitch,
          sk_vector_angle (sk_vector_subtract (locate (&self->layout->chart, cell), guns)));
    }
}

/* A ship that this salvo sinks only burns until the last shell is down. */
static void
strike_waters (SkRoundAnimation *self, int seat, int cell, gboolean is_hit)
{
  const SkGrid *grid = &self->layout->cards[seat].grid;
  SkEffects *effects = self->waters[seat].effects;

  self->shown.seats[seat].board.marks[cell] = is_hit ? SK_MARK_HIT : SK_MARK_MISS;
  sk_effects_play (effects, locate (grid, cell), is_hit ? small_explosion : small_splash,
                   grid->pitch, 0);
  if (is_hit)
    sk_effects_shake (effects, grid->pitch * 0.2);
}

static void
land (SkRoundAnimation *self, int shooter)
{
  const SkArmada *next = self->queue.head->data;
  const SkGrid *chart = &self->layout->chart;
  int cell = sk_armada_get_last_shot (next, shooter);
  guint targets = sk_armada_find_targets (&self->shown, shooter, cell);
  int n_hits = next->seats[shooter].n_hits - self->shown.seats[shooter].n_hits;
  g_autofree char *points = g_strdup_printf ("+%d", n_hits);

  self->shells &= ~(1U << shooter);
  self->shown.seats[shooter].n_hits += n_hits;
  for (int seat = 0; seat < next->n_seats; seat++)
    if (targets & (1U << seat))
      strike_waters (self, seat, cell, next->seats[seat].board.marks[cell] != SK_MARK_MISS);

  sk_sound_play_softly (n_hits > 0 ? SK_SOUND_SMALL_EXPLOSION : SK_SOUND_SPLASH, get_pan (cell),
                        n_hits > 0 ? 0.8 : 0.35);
  sk_effects_play (self->effects, locate (chart, cell), n_hits > 0 ? explosion : splash,
                   chart->pitch, 0);
  if (n_hits > 0)
    sk_effects_float_text (self->effects, locate (chart, cell), points, chart->pitch * 0.6,
                           sk_seat_get_color (shooter));
}

/* Shows @next, and sounds and starts the sinking of the ships that it has lost. */
static void
conclude (SkRoundAnimation *self, const SkArmada *next)
{
  gboolean has_wreck = FALSE;

  for (int seat = 0; seat < next->n_seats; seat++)
    for (int i = 0; i < next->seats[seat].board.fleet.n_ships; i++)
      {
        const SkShip *ship = &next->seats[seat].board.fleet.ships[i];
        gboolean sinks =
            ship->sunk && ship->is_placed && !self->shown.seats[seat].board.fleet.ships[i].sunk;

        has_wreck |= sinks;
        if (sinks && sk_paint_wants_motion ())
          self->waters[seat].sinking[i] = SK_SINKING_SECONDS;
      }
  if (has_wreck)
    sk_sound_play (SK_SOUND_SINKING, 0);
  if (sk_armada_get_afloat (next) != sk_armada_get_afloat (&self->shown))
    sk_sound_play (SK_SOUND_LARGE_EXPLOSION, 0);
  self->shown = *next;
}

static void
sound_at_once (SkRoundAnimation *self, const SkArmada *next)
{
  gboolean has_hit = FALSE;

  for (int seat = 0; seat < next->n_seats; seat++)
    has_hit |= next->seats[seat].n_hits > self->shown.seats[seat].n_hits;
  sk_sound_play (has_hit ? SK_SOUND_SMALL_EXPLOSION : SK_SOUND_SPLASH, 0);
  conclude (self, next);
}

/* Whether @a and @b have the same shots, so that a shell in the air belongs to both. */
static gboolean
are_same_round (const SkArmada *a, const SkArmada *b)
{
  for (int seat = 0; seat < a->n_seats; seat++)
    if (a->seats[seat].n_shots != b->seats[seat].n_shots)
      return FALSE;
  return a->n_seats == b->n_seats;
}

void
sk_round_animation_push (SkRoundAnimation *self, const SkArmada *armada, gboolean is_awaited)
{
  SkArmada *last = self->queue.length > 0 ? g_queue_peek_tail (&self->queue) : &self->shown;
  gboolean is_next = armada->n_seats == last->n_seats
                     && sk_armada_count_salvos (armada) == sk_armada_count_salvos (last) + 1;

  if (are_same_round (armada, last) && self->queue.length > 0)
    *last = *armada;
  else if (are_same_round (armada, last))
    conclude (self, armada);
  else if (!is_next)
    jump_to (self, armada);
  else if (!sk_paint_wants_motion ())
    {
      sound_at_once (self, armada);
      jump_to (self, armada);
    }
  else
    {
      if (is_awaited && self->queue.length > 0)
        jump_to (self, last);
      if (is_awaited)
        self->pause = 0;
      g_queue_push_tail (&self->queue, g_memdup2 (armada, sizeof *armada));
    }
}

void
sk_round_animation_load (SkRoundAnimation *self, int seat)
{
  const SkFleetCard *card = &self->layout->cards[seat];
  SkColor color = sk_seat_get_color (seat);

  sk_sound_play (SK_SOUND_PLACE, 0);
  if (sk_paint_wants_motion ())
    sk_effects_burst (self->waters[seat].effects, locate_guns (self, seat),
                      &(SkBurst){ SK_PARTICLE_RING, 1, color, color,
                                  .size = card->area.width * 0.45, .life = 0.4 });
}

static void
advance_shells (SkRoundAnimation *self, double seconds)
{
  g_autofree SkArmada *next = NULL;

  self->age += seconds;
  for (int seat = 0; seat < self->shown.n_seats; seat++)
    if (self->shells & (1U << seat) && self->age >= get_delay (self, seat) + FLIGHT)
      land (self, seat);
  if (self->shells != 0)
    return;

  next = g_queue_pop_head (&self->queue);
  conclude (self, next);
  self->pause = next->state.phase == SK_PHASE_OVER ? LAST_PAUSE : PAUSE;
}

gboolean
sk_round_animation_advance (SkRoundAnimation *self, double seconds)
{
  gboolean moves;

  if (self->queue.length > 1)
    seconds *= MIN (1 + HASTE * (self->queue.length - 1), MOST_HASTE);

  moves = sk_effects_advance (self->effects, seconds);
  for (Waters *waters = self->waters; waters < self->waters + SK_MAX_SEATS; waters++)
    {
      moves |= sk_effects_advance (waters->effects, seconds);
      for (int i = 0; i < SK_MAX_SHIPS; i++)
        {
          waters->sinking[i] = MAX (waters->sinking[i] - seconds, 0);
          moves |= waters->sinking[i] > 0;
        }
    }

  self->pause = MAX (self->pause - seconds, 0);
  if (self->shells != 0)
    advance_shells (self, seconds);
  else if (self->pause == 0 && self->queue.length > 0)
    launch (self);
  return moves || !sk_round_animation_is_settled (self);
}

const SkArmada *
sk_round_animation_get_shown (const SkRoundAnimation *self)
{
  return &self->shown;
}

gboolean
sk_round_animation_is_behind (const SkRoundAnimation *self)
{
  return self->queue.length > 0;
}

gboolean
sk_round_animation_is_settled (const SkRoundAnimation *self)
{
  return !sk_round_animation_is_behind (self) && self->pause == 0;
}

guint
sk_round_animation_get_sinking (const SkRoundAnimation *self, int seat)
{
  const SkFleet *fleet = &self->shown.seats[seat].board.fleet;
  guint ships = 0;

  for (int i = 0; i < fleet->n_ships; i++)
    if (self->waters[seat].sinking[i] > 0 && fleet->ships[i].is_placed)
      ships |= 1U << i;
  return ships;
}

double
sk_round_animation_get_depth (const SkRoundAnimation *self, int seat)
{
  double longest = 0;

  for (int i = 0; i < SK_MAX_SHIPS; i++)
    longest = MAX (longest, self->waters[seat].sinking[i]);
  return 1 - longest / SK_SINKING_SECONDS;
}

SkVector
sk_round_animation_get_shake (const SkRoundAnimation *self, int seat)
{
  return sk_effects_get_shake (self->waters[seat].effects);
}

void
sk_round_animation_draw_on_card (const SkRoundAnimation *self, SkDrawing *drawing, int seat)
{
  const Waters *waters = &self->waters[seat];
  guint sinking = sk_round_animation_get_sinking (self, seat);

  for (int i = 0; i < SK_MAX_SHIPS; i++)
    if (sinking & (1U << i))
      sk_board_draw_sinking (drawing, &self->layout->cards[seat].grid,
                             &self->shown.seats[seat].board.fleet.ships[i],
                             pow (1 - waters->sinking[i] / SK_SINKING_SECONDS, 2));
  sk_effects_draw (waters->effects, drawing);
}

void
sk_round_animation_draw (const SkRoundAnimation *self, SkDrawing *drawing)
{
  const SkGrid *chart = &self->layout->chart;

  sk_effects_draw (self->effects, drawing);
  sk_draw_save (drawing);
  sk_draw_translate (drawing, chart->origin);
  sk_draw_scale (drawing, chart->pitch);
  for (int seat = 0; seat < self->shown.n_seats; seat++)
    if (self->shells & (1U << seat))
      {
        int cell = sk_armada_get_last_shot (self->queue.head->data, seat);
        SkVector guns = sk_vector_subtract (locate_guns (self, seat), chart->origin);
        double progress = (self->age - get_delay (self, seat)) / FLIGHT;

        sk_sea_draw_sight (drawing, sk_grid_get_middle (chart, cell), sk_seat_get_color (seat));
        if (progress > 0)
          sk_sea_draw_shell (drawing, sk_vector_scale (guns, 1 / chart->pitch),
                             sk_grid_get_middle (chart, cell), progress, sk_seat_get_color (seat));
      }
  sk_draw_restore (drawing);
}
