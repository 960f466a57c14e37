/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/launch.h"

#include "core/text.h"
#include "games/game-uis.h"
#include "games/games.h"
#include "naval-battle/connection.h"
#include "net/connection.h"
#include "protocol/password-file.h"

#include <glib/gi18n.h>

/* The numbers are taken as text, because GApplication drops a number that is 0. */
const GOptionEntry sk_launch_options[] = {
  { "name", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Play under this name"), N_ ("NAME") },
  { "play", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Open a game’s start page"), N_ ("GAME") },
  { "mode", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Choose that game’s mode"), N_ ("MODE") },
  { "seed", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Make games at this window repeatable"), "N" },
  { "host", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Host games for the network"), NULL },
  { "password-file", 0, 0, G_OPTION_ARG_FILENAME, NULL,
    N_ ("Read the party’s password from this file"), N_ ("FILE") },
  { "join", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Join the host at an address"), N_ ("ADDRESS") },
  { "listen", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Host on this address only"), N_ ("ADDRESS") },
  { "port", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Host on this port; 0 picks a free one"), "N" },
  { "no-discovery", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Neither announce nor look for hosts"),
    NULL },
  { "screen", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Be the party’s big screen, and no player"),
    NULL },
  { "fullscreen", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Fill the screen"), NULL },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the version"), NULL },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL,
    N_ ("[REPLAY | skirmish://HOST:PORT | kbattleship://HOST]") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, message);
  return FALSE;
}

/* So that "Tank Wars" is as good as "tank-wars". */
static char *
look_up_id (GVariantDict *options, const char *key)
{
  const char *typed;
  g_autofree char *clean = NULL;

  if (!g_variant_dict_lookup (options, key, "&s", &typed))
    return NULL;

  clean = sk_text_clean (typed, 64);
  return g_strdelimit (g_ascii_strdown (clean, -1), " _", '-');
}

static gboolean
read_game (SkLaunch *self, GVariantDict *options, GError **error)
{
  g_autofree char *id = look_up_id (options, "play");
  g_autoptr (GString) known = g_string_new (NULL);

  self->ui = sk_game_ui_find (id, NULL);
  if (id == NULL || self->ui != NULL)
    return TRUE;

  for (const SkGameUi *const *ui = sk_game_uis; *ui != NULL; ui++)
    if (sk_game_owns_id ((*ui)->game, sk_games))
      g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", (*ui)->game->id);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("There is no game called “%s”. The games are: %s"), id, known->str);
  return FALSE;
}

static gboolean
read_mode (SkLaunch *self, GVariantDict *options, GError **error)
{
  g_autofree char *id = look_up_id (options, "mode");
  g_autoptr (GString) known = g_string_new (NULL);

  if (id == NULL)
    return TRUE;
  if (self->ui == NULL)
    return refuse (error, _ ("--mode needs --play to say which game is meant"));

  self->ui = sk_game_ui_find (self->ui->game->id, id);
  self->mode = sk_game_find_mode (self->ui->game, id);
  if (self->mode != NULL)
    return TRUE;

  for (const SkGame *const *game = sk_games; *game != NULL; game++)
    for (int i = 0; g_str_equal ((*game)->id, self->ui->game->id) && i < (*game)->n_modes; i++)
      g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", (*game)->modes[i].id);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("That game has no mode called “%s”. Its modes are: %s"), id, known->str);
  return FALSE;
}

/* Leaves @number as it is if the option is not given. */
static gboolean
look_up_number (GVariantDict *options, const char *key, gint64 least, gint64 most, gint64 *number)
{
  g_autofree char *text = NULL;

  return !g_variant_dict_lookup (options, key, "s", &text)
         || g_ascii_string_to_signed (g_strstrip (text), 10, least, most, number, NULL);
}

static gboolean
read_network (SkLaunch *self, GVariantDict *options, GError **error)
{
  gint64 port = SK_DEFAULT_PORT;

  self->host = g_variant_dict_contains (options, "host");
  self->session.no_discovery = g_variant_dict_contains (options, "no-discovery");
  g_variant_dict_lookup (options, "join", "s", &self->join);
  g_variant_dict_lookup (options, "listen", "s", &self->listen);
  self->session.listen_address = self->listen;

  if (!look_up_number (options, "port", 0, G_MAXUINT16, &port))
    return refuse (error, _ ("--port takes a number from 0 to 65535"));
  self->session.port = port;
  return TRUE;
}

static gboolean
read_password (SkLaunch *self, GVariantDict *options, GError **error)
{
  const char *path;

  if (!g_variant_dict_lookup (options, "password-file", "^&ay", &path))
    return TRUE;
  if (!self->host && !self->screen)
    return refuse (error, _ ("--password-file needs --host or --screen"));
  self->password = sk_password_read_file (path, error);
  self->session.password = self->password;
  return self->password != NULL;
}

static gboolean
read_argument (SkLaunch *self, GVariantDict *options, GError **error)
{
  g_autofree const char **arguments = NULL;
  g_autofree char *shown = NULL;

  if (!g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments))
    return TRUE;
  if (arguments[1] != NULL || self->join != NULL)
    return refuse (error, _ ("Give only one thing to open"));

  shown = sk_text_clean (arguments[0], 300);
  if (g_strcmp0 (g_uri_peek_scheme (shown), "skirmish") == 0 || sk_naval_is_address (shown))
    self->join = g_steal_pointer (&shown);
  else
    self->replay = g_file_new_for_commandline_arg (arguments[0]);
  return TRUE;
}

/* Whoever runs the same command after a crash has guests who are waiting for that party, and a
 * screen has no lobby to offer one that was closed. It blocks, but there is no window yet. */
static void
find_journals (SkLaunch *self)
{
  self->journals = g_build_filename (g_get_user_data_dir (), "skirmish", "journals", NULL);
  self->session.journals = self->journals;
  if (self->host)
    self->crashed =
        sk_saved_session_find_crashed (self->journals, self->session.port, self->screen);
}

gboolean
sk_launch_read (SkLaunch *self, GVariantDict *options, GError **error)
{
  const char *name;
  gint64 seed = 0;

  /* As bytes, so that a name in any script also works where the locale is plain "C". */
  if (g_variant_dict_lookup (options, "name", "^&ay", &name))
    self->name = sk_text_clean (name, SK_LONGEST_NAME);
  self->session.name = self->name;
  self->session.has_seed = g_variant_dict_contains (options, "seed");
  self->screen = g_variant_dict_contains (options, "screen");
  self->fullscreen = g_variant_dict_contains (options, "fullscreen");

  if (!look_up_number (options, "seed", G_MININT64, G_MAXINT64, &seed))
    return refuse (error, _ ("--seed takes a whole number"));
  self->session.seed = seed;
  if (!read_game (self, options, error) || !read_mode (self, options, error)
      || !read_network (self, options, error) || !read_password (self, options, error)
      || !read_argument (self, options, error))
    return FALSE;
  if (self->host && self->join != NULL)
    return refuse (error, _ ("One window can either host or join, not both"));
  if (self->screen && !self->host && self->join == NULL)
    return refuse (error, _ ("--screen needs --host or --join to say which party is meant"));
  if (self->screen
      && (self->ui != NULL || self->replay != NULL
          || (self->join != NULL && sk_naval_is_address (self->join))))
    return refuse (error, _ ("A big screen only shows a Skirmish party, and opens nothing else"));
  find_journals (self);
  return TRUE;
}

void
sk_launch_clear (SkLaunch *self)
{
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->join, g_free);
  g_clear_pointer (&self->listen, g_free);
  g_clear_pointer (&self->journals, g_free);
  g_clear_object (&self->crashed);
  g_clear_pointer (&self->password, g_free);
  g_clear_object (&self->replay);
}
