/* SPDX-License-Identifier: GPL-3.0-or-later */

/* guest ADDRESS [PASSWORD [REQUEST]]: joins a host, and sends it one line of JSON. It prints
 * "online", or why it is not, and from then on "poor" or "good" whenever the link becomes that. */

#include "core/language.h"
#include "core/message.h"
#include "net/client/client.h"

#include <glib-unix.h>

static void
on_state_changed (SkClient *client)
{
  if (sk_client_get_state (client) == SK_CLIENT_ONLINE)
    g_print ("online\n");
  else if (sk_client_get_error (client) != NULL)
    g_print ("%s\n", sk_client_get_error (client)->message);
}

static void
on_message (SkClient *client, JsonObject *message, gboolean *is_poor)
{
  if (*is_poor == sk_client_has_poor_link (client))
    return;
  *is_poor = !*is_poor;
  g_print ("%s\n", *is_poor ? "poor" : "good");
}

static gboolean
on_terminate (gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_REMOVE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  g_autoptr (SkClient) client = NULL;
  gboolean is_poor = FALSE;

  sk_language_set_up ();
  client = sk_client_new_dialing ((const char *[]){ argv[1], NULL }, "Ada", argv[2], NULL);
  g_signal_connect (client, "state-changed", G_CALLBACK (on_state_changed), NULL);
  g_signal_connect (client, "message", G_CALLBACK (on_message), &is_poor);
  if (argc > 3)
    {
      g_autoptr (JsonObject) request = sk_message_parse (argv[3], strlen (argv[3]), NULL);

      sk_client_send (client, request);
    }
  g_unix_signal_add (SIGTERM, on_terminate, loop);
  g_main_loop_run (loop);
  return 0;
}
