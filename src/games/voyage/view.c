/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/view.h"

#include "core/packing.h"

#define FASTEST 4000.0

/* Each part of the format is described once, by a function that writes it if there is an @out, and
 * otherwise reads and checks it. */
typedef struct
{
  GByteArray *out;
  SkUnpacker *in;
} Codec;

static int
code_int (Codec *codec, int value, int low, int high)
{
  gboolean is_small = (gint64) high - low <= G_MAXUINT8;

  if (codec->out != NULL)
    {
      if (is_small)
        sk_pack_uint8 (codec->out, CLAMP (value, low, high) - low);
      else
        sk_pack_int32 (codec->out, CLAMP (value, low, high));
      return value;
    }

  value = is_small ? sk_unpack_uint8 (codec->in) + low : sk_unpack_int32 (codec->in);
  codec->in->failed |= value < low || value > high;
  return CLAMP (value, low, high);
}

static double
code_real (Codec *codec, double value, double low, double high)
{
  if (codec->out != NULL)
    {
      sk_pack_float (codec->out, CLAMP (value, low, high));
      return value;
    }

  value = sk_unpack_float (codec->in);
  codec->in->failed |= value < low || value > high;
  return CLAMP (value, low, high);
}

#define INT(member, low, high) ((member) = code_int (codec, (int) (member), (low), (high)))
#define REAL(member, low, high) ((member) = code_real (codec, (member), (low), (high)))

static void
code_position (Codec *codec, SkVector *position)
{
  REAL (position->x, 0, SK_SYSTEM_SPACE);
  REAL (position->y, 0, SK_SYSTEM_SPACE);
}

static void
code_body (Codec *codec, SkBody *body)
{
  code_position (codec, &body->position);
  REAL (body->velocity.x, -FASTEST, FASTEST);
  REAL (body->velocity.y, -FASTEST, FASTEST);
}

static guint64
code_seed (Codec *codec, guint64 seed)
{
  guint64 result = 0;

  for (int shift = 0; shift < 64; shift += 8)
    result |= (guint64) code_int (codec, (int) (seed >> shift & 0xff), 0, 0xff) << shift;
  return result;
}

static void
code_logbook (Codec *codec, SkLogbook *log)
{
  log->seed = code_seed (codec, log->seed);
  INT (log->ticks, 0, G_MAXINT32);
  INT (log->chapter, 0, SK_N_CHAPTERS);
  INT (log->credits, 0, 999999);
  for (int i = 0; i < SK_N_UPGRADES; i++)
    INT (log->upgrades[i], 0, SK_MOST_UPGRADES);
  INT (log->n_jobs_done, 0, G_MAXUINT16);
  INT (log->n_pirates_beaten, 0, G_MAXUINT16);
  INT (log->n_ships_lost, 0, G_MAXUINT16);
  INT (log->port, 0, SK_N_PORTS - 1);
  REAL (log->fuel, 0, sk_logbook_get_tank (log));
  INT (log->hull, 0, sk_logbook_get_full_hull (log));
  INT (log->contract, 0, SK_N_CONTRACTS - 1);
  INT (log->giver, 0, SK_N_PORTS - 1);
  INT (log->is_returning, FALSE, log->contract != SK_CONTRACT_NONE);
  INT (log->was_ambushed, FALSE, TRUE);
  INT (log->progress, 0, SK_BASE_HULL);
  INT (log->ticks_left, 0, G_MAXUINT16);
  if (codec->in != NULL)
    codec->in->failed |= log->contract == SK_CONTRACT_CHAPTER && log->chapter == SK_N_CHAPTERS;
}

/* What format 2 adds. */
static void
code_caves_and_trade (Codec *codec, SkLogbook *log)
{
  INT (log->job_number, 0, SK_N_ODD_JOBS - 1);
  INT (log->has_old_quest, FALSE, TRUE);
  for (int i = 0; i < SK_MOST_GUNS; i++)
    INT (log->gun_hits[i], 0, SK_GUN_HULL);
  for (SkGood good = 0; good < SK_N_GOODS; good++)
    {
      INT (log->crates[good], 0, SK_MOST_CRATES);
      INT (log->outlays[good], 0, G_MAXUINT16);
      for (int world = 0; world < SK_N_MARKETS; world++)
        INT (log->gluts[world][good], -SK_MOST_GLUT, SK_MOST_GLUT);
    }
  if (codec->in != NULL)
    codec->in->failed |= sk_logbook_count_crates (log) > SK_MOST_CRATES;
}

static void
code_pose (Codec *codec, SkStarship *ship)
{
  code_body (codec, &ship->body);
  REAL (ship->angle, -4, 4);
}

/* A ship that is lost resumes at its port, and one under the cruise drive at rest. */
static void
code_save (Codec *codec, SkVoyage *self)
{
  SkStarship ship = *self->sector.ships;
  gboolean is_at_port = self->flight >= SK_FLIGHT_LANDED;
  int format = code_int (codec, SK_VOYAGE_FORMAT, 1, SK_VOYAGE_FORMAT);

  if (self->flight == SK_FLIGHT_CRUISING)
    ship.body.velocity = sk_vector (0, 0);
  code_logbook (codec, &self->log);
  INT (is_at_port, FALSE, TRUE);
  code_pose (codec, &ship);
  if (format >= 2)
    code_caves_and_trade (codec, &self->log);
  else
    self->log.has_old_quest = self->log.contract == SK_CONTRACT_CHAPTER;
  if (codec->in == NULL)
    return;

  *self->sector.ships = ship;
  self->flight = is_at_port ? SK_FLIGHT_LANDED : SK_FLIGHT_FLYING;
}

static void
code_events (Codec *codec, SkEventLog *events)
{
  INT (events->end, 0, G_MAXINT32);
  events->first = MAX (events->end - SK_VOYAGE_VIEW_EVENTS, 0);
  for (int i = events->first; i < events->end; i++)
    {
      SkGameEvent *event = sk_event_log_edit (events, i);

      INT (event->kind, 0, SK_SPACE_EVENT_ENEMY_ARRIVED);
      INT (event->seat, SK_NO_SEAT, 0);
      INT (event->detail, 0, SK_N_ROCK_SIZES - 1);
      INT (event->points, 0, G_MAXUINT8);
      code_position (codec, &event->position);
    }
}

static void
code_pirate (Codec *codec, SkEnemy *enemy, SkPirate *pirate)
{
  INT (enemy->id, 0, G_MAXUINT16);
  INT (enemy->kind, 0, SK_N_ENEMY_KINDS - 1);
  code_body (codec, &enemy->body);
  REAL (enemy->angle, -4, 4);
  INT (enemy->charge_ticks, 0, SK_ENEMY_CHARGE_TICKS);
  INT (pirate->state, 0, SK_N_PIRATE_STATES - 1);
  INT (pirate->hull, 0, sk_pirate_get_full_hull (enemy->kind));
}

static void
code_surroundings (Codec *codec, SkVoyage *self)
{
  SkSector *sector = &self->sector;

  INT (sector->n_rocks, 0, SK_MOST_ROCKS);
  for (SkRock *rock = sector->rocks; rock < sector->rocks + sector->n_rocks; rock++)
    {
      INT (rock->id, 0, G_MAXUINT16);
      INT (rock->size, 0, SK_N_ROCK_SIZES - 1);
      code_body (codec, &rock->body);
    }
  INT (sector->n_enemies, 0, SK_MOST_ENEMIES);
  for (int i = 0; i < sector->n_enemies; i++)
    code_pirate (codec, &sector->enemies[i], &self->pirates[i]);
  INT (sector->n_shots, 0, SK_MOST_SHOTS);
  for (SkSpaceShot *shot = sector->shots; shot < sector->shots + sector->n_shots; shot++)
    {
      INT (shot->seat, SK_NO_SEAT, 0);
      code_body (codec, &shot->body);
    }
  code_events (codec, &sector->events);
}

static void
code_flight (Codec *codec, SkVoyage *self)
{
  SkStarship *ship = self->sector.ships;

  INT (self->sector.tick, 0, G_MAXINT32);
  INT (self->flight, 0, SK_N_FLIGHTS - 1);
  INT (self->flight_ticks, 0, G_MAXUINT16);
  INT (self->screen, 0, SK_N_SCREENS - 1);
  INT (self->cursor, 0, SK_N_OFFERS - 1);
  INT (self->waypoint, SK_NOWHERE, SK_N_PORTS - 1);
  INT (self->n_news, 0, G_MAXINT32);
  INT (self->news, 0, SK_N_NEWS - 1);
  INT (self->news_credits, 0, G_MAXUINT16);
  code_pose (codec, ship);
  INT (ship->turning, -SK_STARSHIP_TURN_TICKS, SK_STARSHIP_TURN_TICKS);
  INT (ship->buttons, 0, SK_BUTTON_ALL);
  INT (ship->state, 0, SK_STARSHIP_WRECKED);
  INT (ship->shield_ticks, 0, G_MAXUINT8);
  code_surroundings (codec, self);
  for (SkGun *gun = self->guns; gun < self->guns + SK_MOST_GUNS; gun++)
    {
      REAL (gun->swing, -4, 4);
      INT (gun->charge_ticks, 0, SK_ENEMY_CHARGE_TICKS);
    }
}

void
sk_voyage_write_view (const SkVoyage *self, JsonObject *view)
{
  g_autoptr (GByteArray) save = g_byte_array_sized_new (128);
  g_autoptr (GByteArray) flight = g_byte_array_sized_new (2048);
  SkVoyage copy = *self;

  code_save (&(Codec){ .out = save }, &copy);
  code_flight (&(Codec){ .out = flight }, &copy);
  sk_pack_into (save, view, "save");
  sk_pack_into (flight, view, "flight");
  json_object_set_int_member (view, "checkpoint", self->checkpoint);
  json_object_set_int_member (view, "seconds", self->log.ticks / SK_TICKS_PER_SECOND);
}

static gboolean
decode (SkVoyage *self, JsonObject *view, const char *name, void (*code) (Codec *, SkVoyage *))
{
  g_auto (SkUnpacker) bytes = sk_unpacker_new (view, name);

  code (&(Codec){ .in = &bytes }, self);
  return !bytes.failed;
}

gboolean
sk_voyage_read_save (SkVoyage *self, const char *save)
{
  g_autoptr (JsonObject) holder = json_object_new ();

  json_object_set_string_member (holder, "save", save);
  return decode (self, holder, "save", code_save);
}

gboolean
sk_voyage_read_view (SkVoyage *self, SkStarSystem *system, JsonObject *view)
{
  *self = (SkVoyage){ .system = system, .sector = { .size = SK_SYSTEM_SPACE, .n_ships = 1 } };
  if (!decode (self, view, "save", code_save) || !decode (self, view, "flight", code_flight))
    return FALSE;

  if (system->seed != self->log.seed || system->worlds[SK_WORLD_SUN].radius == 0)
    sk_star_system_init (system, self->log.seed);
  self->job = sk_voyage_look_up_job (self);
  return TRUE;
}
