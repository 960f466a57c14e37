/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's client with a computer player at the keys, for a test to put on a machine of its
 * own. robot ADDRESS NAME LEVEL QUEUE_MESSAGE It plays one match, chats numbered lines meanwhile,
 * and prints what it hears. */

#include "core/message.h"
#include "games/games.h"
#include "net/client/client.h"

#include <glib-unix.h>

#define MILLISECONDS_PER_MOVE 50
#define MILLISECONDS_PER_CHAT 500

typedef struct
{
  SkClient *client;
  const SkGame *game;
  SkComputer *computer;
  JsonObject *view;
  JsonObject *answered;
  int n_chats;
} Robot;

static gboolean
is_in_match (const Robot *self)
{
  return self->view != NULL && sk_view_get_phase (self->view) != SK_PHASE_OVER;
}

static gboolean
play (gpointer user_data)
{
  Robot *self = user_data;
  g_autoptr (JsonObject) move = NULL;

  /* A resume repeats the view, and the answer to it may still be on its way. */
  if (!is_in_match (self) || json_object_equal (self->view, self->answered)
      || sk_json_get_int (self->view, "turn", self->computer->seat) != self->computer->seat)
    return G_SOURCE_CONTINUE;
  json_object_unref (self->answered);
  self->answered = json_object_ref (self->view);
  move = self->game->think (self->computer, self->view);
  if (move != NULL)
    sk_client_send (self->client, move);
  return G_SOURCE_CONTINUE;
}

static gboolean
chat (gpointer user_data)
{
  Robot *self = user_data;
  g_autoptr (JsonObject) message = sk_json_new_message ("chat");
  g_autofree char *text = g_strdup_printf ("%d", self->n_chats);

  if (!is_in_match (self))
    return G_SOURCE_CONTINUE;
  self->n_chats++;
  json_object_set_string_member (message, "to", "match");
  json_object_set_string_member (message, "text", text);
  sk_client_send (self->client, message);
  return G_SOURCE_CONTINUE;
}

static void
on_message (SkClient *client, JsonObject *message, Robot *self)
{
  g_autofree char *line = sk_json_to_string (message);

  if (sk_json_is_type (message, "match"))
    self->computer->seat = sk_json_get_int (message, "seat", 0);
  if (sk_json_is_type (message, "view"))
    {
      g_clear_pointer (&self->view, json_object_unref);
      self->view = json_object_ref (message);
    }
  g_print ("%s\n", line);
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
  g_autoptr (JsonObject) queue =
      argc == 5 ? sk_message_parse (argv[4], strlen (argv[4]), NULL) : NULL;
  static Robot self;

  if (queue == NULL)
    return EXIT_FAILURE;
  self.game = sk_game_find (sk_games, sk_json_get_string (queue, "game"),
                            sk_json_get_string (queue, "mode"));
  self.computer = g_malloc0 (self.game->computer_size);
  *self.computer = (SkComputer){ 0, sk_level_from_string (argv[3]), sk_random_new (1) };
  self.answered = json_object_new ();
  self.client =
      sk_client_new_dialing ((const char *const[]){ argv[1], NULL }, argv[2], NULL, sk_games);
  g_signal_connect (self.client, "message", G_CALLBACK (on_message), &self);
  sk_client_send (self.client, queue);

  g_timeout_add (MILLISECONDS_PER_MOVE, play, &self);
  g_timeout_add (MILLISECONDS_PER_CHAT, chat, &self);
  g_unix_signal_add (SIGTERM, quit, loop);
  g_main_loop_run (loop);
  g_object_unref (self.client);
  return EXIT_SUCCESS;
}
