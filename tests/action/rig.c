/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/rig.h"

#include <time.h>

static void
on_send (Rig *self, int seat, JsonObject *message)
{
  sk_client_send (self->clients[seat], message);
}

static void
on_painted (GArray *frames)
{
  RigFrame frame = { .time = g_get_monotonic_time () };
  struct timespec work;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &work);
  frame.work = work.tv_sec * G_USEC_PER_SEC + work.tv_nsec / 1000;
  g_array_append_val (frames, frame);
}

void
rig_log_frames (Stage *stage, GArray *frames)
{
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (stage->window)), "after-paint",
                            G_CALLBACK (on_painted), frames);
}

static void
place_as_a_computer_would (Rig *self, int seat, JsonObject *view)
{
  const SkGame *game = self->games[0];
  g_autofree SkComputer *computer = g_malloc0 (game->computer_size);
  g_autoptr (JsonObject) move = NULL;

  *computer = (SkComputer){ .seat = seat, .level = SK_LEVEL_NORMAL };
  move = game->think (computer, view);
  if (move != NULL)
    sk_client_send (self->clients[seat], move);
}

static void
on_message (Rig *self, JsonObject *message, SkClient *client)
{
  int seat = client == self->clients[0] ? 0 : 1;

  self->n_queued += sk_json_is_type (message, "queued");
  if (!sk_json_is_type (message, "view"))
    return;

  if (sk_view_get_phase (message) == SK_PHASE_PLACING)
    place_as_a_computer_would (self, seat, message);
  if (seat == 0)
    sk_playfield_set_link (self->stage->playfield, sk_client_get_round_trip (client),
                           sk_client_has_poor_link (client));
  if (self->stage->seating.is_here[seat])
    sk_playfield_show_view (self->stage->playfield, seat, message);
}

static void
on_listening (GObject *host, GAsyncResult *result, gpointer user_data)
{
  Rig *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GInetSocketAddress) address = sk_host_listen_finish (self->host, result, &error);

  g_assert_no_error (error);
  self->relay = relay_new (g_inet_socket_address_get_port (address));
}

static SkClient *
dial_through_relay (Rig *self)
{
  g_autofree char *address = NULL;

  sk_host_listen_async (self->host, "127.0.0.1", 0, NULL, on_listening, self);
  while (self->relay == NULL)
    g_main_context_iteration (NULL, TRUE);
  address = g_strdup_printf ("127.0.0.1:%u", relay_get_port (self->relay));
  return sk_client_new_dialing ((const char *[]){ address, NULL }, "Ada", NULL, self->games);
}

static void
join (Rig *self, int seat, gboolean uses_relay)
{
  g_autoptr (SkConnection) connection = uses_relay ? NULL : sk_host_connect (self->host);
  g_autoptr (JsonObject) request = sk_json_new_message ("queue");

  self->clients[seat] =
      uses_relay ? dial_through_relay (self)
                 : sk_client_new (connection, self->stage->seating.names[seat], self->games);
  g_signal_connect_swapped (self->clients[seat], "message", G_CALLBACK (on_message), self);
  sk_setup_write (&self->stage->seating.setup, request);
  if (self->stage->seating.setup.n_seats == 1)
    json_object_set_boolean_member (request, "alone", TRUE);
  sk_client_send (self->clients[seat], request);
  while (self->n_queued <= seat && sk_action_field_get_newest_view (self->field) == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
open_window (Rig *self, const SkGameUi *ui, const SkSetup *setup, int width, int height)
{
  self->stage = stage_new (ui, setup, width, height);
  self->field = SK_ACTION_FIELD (self->stage->playfield);
  g_signal_connect_swapped (self->field, "send", G_CALLBACK (on_send), self);
  rig_log_frames (self->stage, self->frames);
}

Rig *
rig_new (const SkGameUi *ui, const SkGame *game, const SkSetup *setup, RigWay way, int width,
         int height)
{
  g_autoptr (JsonObject) start = sk_json_new_message ("start");
  Rig *self = g_new0 (Rig, 1);
  const SkDecodedView *view = NULL;

  self->frames = g_array_new (FALSE, FALSE, sizeof (RigFrame));
  self->games[0] = game;
  self->host = sk_host_new (self->games, &(SkHostOptions){ .name = "Rig", .no_discovery = TRUE });
  open_window (self, ui, setup, width, height);
  self->stage->seating.is_local = way != RIG_RELAYED;
  for (int seat = 0; seat < setup->n_seats; seat++)
    self->stage->seating.is_here[seat] = seat == 0 || (seat == 1 && way == RIG_TOGETHER);
  sk_playfield_begin (self->stage->playfield, &self->stage->seating);

  join (self, 0, way == RIG_RELAYED);
  if (setup->n_seats > 1)
    join (self, 1, FALSE);
  if (game->modes[0].max_seats > 2)
    sk_client_send (self->clients[0], start);
  while (view == NULL || !sk_decoded_view_is_running (view))
    {
      g_main_context_iteration (NULL, TRUE);
      view = sk_action_field_get_newest_view (self->field);
    }
  return self;
}

void
rig_free (Rig *self)
{
  g_signal_handlers_disconnect_by_data (self->field, self);
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (GTK_WIDGET (self->field)),
                                        self->frames);
  for (guint seat = 0; seat < G_N_ELEMENTS (self->clients); seat++)
    g_clear_object (&self->clients[seat]);
  g_object_unref (self->host);
  g_clear_pointer (&self->relay, relay_free);
  stage_free (self->stage);
  g_array_unref (self->frames);
  g_free (self);
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
rig_run (guint milliseconds)
{
  gboolean is_done = FALSE;

  g_timeout_add_once (milliseconds, set_flag, &is_done);
  while (!is_done)
    g_main_context_iteration (NULL, TRUE);
}

void
rig_await_frame (Rig *self)
{
  for (guint count = self->frames->len; self->frames->len == count && !self->stage->finished;)
    g_main_context_iteration (NULL, TRUE);
}
