/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Usage: driver ADDRESS
 * The window's client in Tank Wars, against the next to come. It never fires, and changes course
 * about seven times a second, whatever comes back. It prints "view TIME" for each view, and
 * "input SENT SHOWN" when a view shows a change, in microseconds of monotonic time. */

#include "games/tank-wars/view.h"
#include "net/client/client.h"
#include "protocol/match.h"

#include <glib-unix.h>

typedef struct
{
  SkClient *client;
  int seat;
  gboolean is_playing;
  GRand *random;
  /* When each change was sent, and how many of them have been shown. */
  GArray *changes;
  guint n_shown;
  int first_course;
} Driver;

/* Three eighths of a turn apart, so that a view names the change. */
static int
get_course (const Driver *self, guint n_changes)
{
  return (int) ((self->first_course + 3 * n_changes) % SK_TANK_N_COURSES);
}

/* Changes that arrive together may add up to letting go of one key of a diagonal. The rules then
 * keep the course for a few ticks, and the view shows the change as wavering. */
static gboolean
shows_course (const SkTank *tank, int course)
{
  SkButtons other_keys =
      sk_tank_course_to_buttons (course) & ~sk_tank_course_to_buttons (tank->course);

  return tank->wavering > 0 ? course != tank->course && other_keys == 0 : course == tank->course;
}

static void
steer (gpointer user_data)
{
  Driver *self = user_data;
  gint64 now = g_get_monotonic_time ();
  g_autoptr (JsonObject) move =
      sk_request_buttons (sk_tank_course_to_buttons (get_course (self, self->changes->len + 1)), 0);

  g_array_append_val (self->changes, now);
  sk_client_send (self->client, move);
  g_timeout_add_once (g_rand_int_range (self->random, 100, 200), steer, self);
}

static void
take_view (Driver *self, JsonObject *view)
{
  static SkBattle battle;
  gint64 now = g_get_monotonic_time ();
  const SkTank *tank = &battle.tanks[self->seat];

  if (sk_json_get_int (view, "tick", 0) == 0 || !sk_battle_read (&battle, view))
    return;
  if (!self->is_playing)
    {
      self->is_playing = TRUE;
      self->first_course = tank->course;
      steer (self);
    }

  g_print ("view %" G_GINT64_FORMAT "\n", now);
  while (self->n_shown < self->changes->len
         && !shows_course (tank, get_course (self, self->n_shown)))
    g_print ("input %" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n",
             g_array_index (self->changes, gint64, self->n_shown++), now);
}

static void
pick_tank (SkClient *client)
{
  g_autoptr (JsonObject) move = sk_json_new_message ("move");

  json_object_set_string_member (move, "tank", "scout");
  sk_client_send (client, move);
}

static void
take_match (Driver *self, JsonObject *match)
{
  self->seat = sk_json_get_int (match, "seat", 0);
  pick_tank (self->client);
}

static void
ask_for_match (SkClient *client)
{
  g_autoptr (JsonObject) queue = sk_json_new_message ("queue");

  json_object_set_string_member (queue, "game", "tank-wars");
  json_object_set_string_member (queue, "mode", "competitive");
  sk_client_send (client, queue);
}

static gboolean
quit (gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_REMOVE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  static Driver self;

  if (argc != 2)
    return EXIT_FAILURE;
  self.random = g_rand_new_with_seed (1);
  self.changes = g_array_new (FALSE, FALSE, sizeof (gint64));
  self.client =
      sk_client_new_dialing ((const char *const[]){ argv[1], NULL }, "Driver", NULL, NULL);
  g_signal_connect_swapped (self.client, "message::match", G_CALLBACK (take_match), &self);
  g_signal_connect_swapped (self.client, "message::view", G_CALLBACK (take_view), &self);
  ask_for_match (self.client);
  g_unix_signal_add (SIGTERM, quit, loop);
  g_main_loop_run (loop);
  g_object_unref (self.client);
  return EXIT_SUCCESS;
}
