/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/log.h"

#include <glib/gi18n.h>

/* No line begins with a name, and names are quoted, so that none can pass for the host's words. */

static const char *
get_address (const SkPlayer *player)
{
  return player->peer != NULL ? player->peer->address : _ ("this window");
}

static void
on_renamed (SkPlayer *player, const char *before, SkLobby *lobby)
{
  sk_lobby_log (lobby, SK_EVENT_CONNECTION, _ ("Player “%s” is now called “%s”"), before,
                player->name);
}

static void
on_dropped (SkPlayer *player, const char *cause, SkLobby *lobby)
{
  if (cause != NULL)
    sk_lobby_log (lobby, SK_EVENT_CONNECTION, _ ("Player “%s” was cut off. %s"), player->name,
                  cause);
  else
    sk_lobby_log (lobby, SK_EVENT_CONNECTION, _ ("Player “%s” lost the connection"), player->name);
}

static void
on_resumed (SkPlayer *player, SkLobby *lobby)
{
  sk_lobby_log (lobby, SK_EVENT_CONNECTION, _ ("Player “%s” came back from %s"), player->name,
                get_address (player));
}

static void
on_refused (SkPlayer *player, const GError *error, SkLobby *lobby)
{
  /* The sentence might say where a ship is. */
  sk_lobby_log (lobby, SK_EVENT_REFUSAL, _ ("Player “%s” was refused: %s"), player->name,
                sk_refusal_to_string (error->code));
}

static void
on_left (SkPlayer *player, SkDeparture departure, SkLobby *lobby)
{
  const char *name = player->name;

  if (departure == SK_DEPARTURE_QUIT)
    sk_lobby_log (lobby, SK_EVENT_CONNECTION, _ ("Player “%s” quit"), name);
  else if (departure == SK_DEPARTURE_STAYED_AWAY)
    sk_lobby_log (lobby, SK_EVENT_CONNECTION, _ ("Player “%s” did not come back"), name);
  else if (departure == SK_DEPARTURE_REMOVED)
    sk_lobby_log (lobby, SK_EVENT_CONNECTION, _ ("Player “%s” was removed"), name);
  else if (departure == SK_DEPARTURE_BANNED)
    sk_lobby_log (lobby, SK_EVENT_CONNECTION, _ ("Player “%s” at %s was banned"), name,
                  get_address (player));
}

static void
observe_player (gpointer id, gpointer player, gpointer lobby)
{
  g_signal_connect (player, "renamed", G_CALLBACK (on_renamed), lobby);
  g_signal_connect (player, "dropped", G_CALLBACK (on_dropped), lobby);
  g_signal_connect (player, "resumed", G_CALLBACK (on_resumed), lobby);
  g_signal_connect (player, "refused", G_CALLBACK (on_refused), lobby);
  g_signal_connect (player, "left", G_CALLBACK (on_left), lobby);
}

static void
on_player_joined (SkLobby *lobby, SkPlayer *player, gpointer user_data)
{
  sk_lobby_log (lobby, SK_EVENT_CONNECTION, _ ("Player “%s” joined from %s"), player->name,
                get_address (player));
  observe_player (NULL, player, lobby);
}

static void
on_chat (SkLobby *lobby, SkPlayer *player, SkMatch *match, const char *text, gpointer user_data)
{
  g_autoptr (GString) shown = g_string_new (text);

  /* People do pass the password on in the chat. */
  if (lobby->options.password != NULL)
    g_string_replace (shown, lobby->options.password, "•••", 0);
  g_string_replace (shown, player->token, "•••", 0);
  if (match != NULL)
    sk_lobby_log (lobby, SK_EVENT_CHAT, _ ("Match %d: “%s” says: %s"), match->id, player->name,
                  shown->str);
  else
    sk_lobby_log (lobby, SK_EVENT_CHAT, _ ("Lobby: “%s” says: %s"), player->name, shown->str);
}

static void
on_report (SkMatch *match, const SkReport *report, SkLobby *lobby)
{
  const char *name;

  if (report->kind != SK_REPORT_MOVE)
    return;
  name = match->seats[report->seat].name;
  if (report->x >= 0 && report->y >= 0)
    sk_lobby_log (lobby, SK_EVENT_MOVE, _ ("Match %d: “%s” plays column %u, row %u"), match->id,
                  name, report->x + 1U, report->y + 1U);
  else
    sk_lobby_log (lobby, SK_EVENT_MOVE, _ ("Match %d: “%s” makes a move"), match->id, name);
}

static void
on_joined (SkMatch *match, SkPlayer *player, SkLobby *lobby)
{
  sk_lobby_log (lobby, SK_EVENT_MATCH, _ ("Match %d: “%s” joins"), match->id, player->name);
}

static int
find_winning_team (const SkMatch *match)
{
  int team = SK_NO_TEAM;

  for (int seat = 0; seat < match->setup.n_seats; seat++)
    {
      if (match->state.ranking[seat] != 1)
        continue;
      if (team != SK_NO_TEAM && team != sk_setup_get_team (&match->setup, seat))
        return SK_NO_TEAM;
      team = sk_setup_get_team (&match->setup, seat);
    }
  return team;
}

static void
on_ended (SkMatch *match, SkLobby *lobby)
{
  int winner = match->state.winner;

  if (match->state.phase != SK_PHASE_OVER)
    sk_lobby_log (lobby, SK_EVENT_MATCH, _ ("Match %d ended: the host stopped"), match->id);
  else if (winner == SK_NO_SEAT && find_winning_team (match) != SK_NO_TEAM)
    sk_lobby_log (lobby, SK_EVENT_MATCH, _ ("Match %d ended: team %d wins"), match->id,
                  find_winning_team (match) + 1);
  else if (winner == SK_NO_SEAT)
    sk_lobby_log (lobby, SK_EVENT_MATCH, _ ("Match %d ended with no winner"), match->id);
  else if (match->reason != NULL && match->setup.n_seats == 2)
    sk_lobby_log (lobby, SK_EVENT_MATCH, _ ("Match %d ended: “%s” wins by forfeit"), match->id,
                  match->seats[winner].name);
  else
    sk_lobby_log (lobby, SK_EVENT_MATCH, _ ("Match %d ended: “%s” wins"), match->id,
                  match->seats[winner].name);
}

static void
observe_match (gpointer id, gpointer match, gpointer lobby)
{
  g_signal_connect (match, "report", G_CALLBACK (on_report), lobby);
  g_signal_connect (match, "joined", G_CALLBACK (on_joined), lobby);
  g_signal_connect (match, "ended", G_CALLBACK (on_ended), lobby);
}

static void
on_match_started (SkLobby *lobby, SkMatch *match, gpointer user_data)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (int seat = 0; seat < match->setup.n_seats; seat++)
    g_string_append_printf (names, "%s“%s”", seat > 0 ? ", " : "", match->seats[seat].name);
  /* Translators: a number, a game, its mode, and the players. */
  sk_lobby_log (lobby, SK_EVENT_MATCH, _ ("Match %d started: %s (%s) with %s"), match->id,
                _ (match->setup.game->title), _ (match->setup.mode->title), names->str);
  observe_match (NULL, match, lobby);
}

void
sk_log_attach (SkLobby *lobby)
{
  g_hash_table_foreach (lobby->players, observe_player, lobby);
  g_hash_table_foreach (lobby->matches, observe_match, lobby);
  g_signal_connect (lobby, "player-joined", G_CALLBACK (on_player_joined), NULL);
  g_signal_connect (lobby, "match-started", G_CALLBACK (on_match_started), NULL);
  g_signal_connect (lobby, "chat", G_CALLBACK (on_chat), NULL);
}
