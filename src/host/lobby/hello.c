/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/hello.h"

#include "core/text.h"
#include "host/lobby/chat.h"
#include "host/lobby/guest-book.h"
#include "host/lobby/moderation.h"
#include "host/lobby/phones.h"
#include "protocol/pairing.h"
#include "protocol/token.h"

#include <glib/gi18n.h>
#include <gnutls/gnutls.h>

static const SkGuestEntry *
find_guest (SkLobby *lobby, const SkHelloRequest *request)
{
  return sk_guest_book_find (lobby->guests, request->token, request->pass);
}

/* Whether @guest, who may be NULL, was let in before and has not been sent away since. */
static gboolean
is_admitted (const SkGuestEntry *guest)
{
  return guest != NULL && !guest->is_removed;
}

/* Whether their token stands for the password, or a phone's key. */
static gboolean
is_signed_in (const SkGuestEntry *guest)
{
  return is_admitted (guest) && !guest->has_quit;
}

/* A stranger may come in beside a guest, whose window after a restart has only its token. */
static gboolean
needs_password (SkLobby *lobby, SkLink *link, const SkHelloRequest *request)
{
  return lobby->options.password != NULL && sk_link_get_peer (link) != NULL
         && !is_signed_in (sk_guest_book_find (lobby->guests, request->beside, NULL));
}

gint64
sk_hello_get_earliest_answer (SkLobby *lobby, SkLink *link, JsonObject *hello)
{
  SkHelloRequest request = sk_request_read_hello (hello);
  gboolean is_guess = sk_link_is_phone (link)
                          ? request.key != NULL
                          : needs_password (lobby, link, &request) && request.password != NULL;

  if (!is_guess || is_signed_in (find_guest (lobby, &request)))
    return 0;
  return sk_link_get_peer (link)->next_guess;
}

/* Keyboards differ in whether an accented letter is one character or two. */
static char *
digest (const char *password)
{
  g_autofree char *trimmed = sk_text_trim (password);
  g_autofree char *composed = g_utf8_normalize (trimmed, -1, G_NORMALIZE_NFC);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, composed, -1);
}

/* Through digests, so that the time taken depends on neither the length nor the letters. */
static gboolean
is_same_secret (const char *given, const char *right)
{
  g_autofree char *given_digest = digest (given);
  g_autofree char *right_digest = digest (right);

  return gnutls_memcmp (given_digest, right_digest, strlen (right_digest)) == 0;
}

static void
delay_next_guess (SkLobby *lobby, SkPeerAddress *peer)
{
  sk_peer_addresses_prune (lobby->peers);
  peer->next_guess =
      g_get_monotonic_time () + lobby->options.limits.guess_time * G_TIME_SPAN_MILLISECOND;
}

static gboolean
check_password (SkLobby *lobby, SkPeerAddress *peer, const char *given, GError **error)
{
  if (given == NULL)
    return sk_refuse (error, SK_REFUSAL_BAD_PASSWORD, N_ ("This host needs a password."));
  if (is_same_secret (given, lobby->options.password))
    return TRUE;
  delay_next_guess (lobby, peer);
  return sk_refuse (error, SK_REFUSAL_BAD_PASSWORD, N_ ("The password is wrong."));
}

static gboolean
check_key (SkLobby *lobby, SkPeerAddress *peer, const char *given, GError **error)
{
  if (given == NULL)
    return sk_refuse (error, SK_REFUSAL_BAD_PASSWORD, N_ ("Type the code that the host shows."));
  if (sk_phones_accept_key (lobby->phones, given))
    return TRUE;
  delay_next_guess (lobby, peer);
  return sk_refuse (error, SK_REFUSAL_BAD_PASSWORD, N_ ("That code is wrong, or no longer valid."));
}

/* A phone's link is not encrypted, so the password opens nothing there. */
static gboolean
check_secret (SkLobby *lobby, SkLink *link, const SkHelloRequest *request, GError **error)
{
  SkPeerAddress *peer = sk_link_get_peer (link);

  if (sk_link_is_phone (link))
    return check_key (lobby, peer, request->key, error);
  return !needs_password (lobby, link, request)
         || check_password (lobby, peer, request->password, error);
}

/* Players who are away count too, or one client could fill the host by coming and going. */
static gboolean
check_newcomer (SkLobby *lobby, SkLink *link, const SkGuestEntry *guest,
                const SkHelloRequest *request, GError **error)
{
  SkPeerAddress *peer = sk_link_get_peer (link);
  const SkLimits *limits = &lobby->options.limits;

  if (peer == NULL)
    return TRUE;
  if (!sk_moderation_check_admission (lobby->moderation, peer, guest != NULL ? guest->id : 0,
                                      is_admitted (guest), error))
    return FALSE;
  if (!is_signed_in (guest) && !check_secret (lobby, link, request, error))
    return FALSE;
  if (peer->n_players >= limits->most_per_address)
    return sk_refuse (error, SK_REFUSAL_FULL, N_ ("Too many connections come from that address."));
  if (g_hash_table_size (lobby->players) >= (guint) limits->most_connections)
    return sk_refuse (error, SK_REFUSAL_FULL, N_ ("The host is full."));
  return TRUE;
}

static void
note_abilities (SkPlayer *player, JsonObject *hello)
{
  SkHelloRequest request = sk_request_read_hello (hello);

  player->knows_tables |= request.has_modes;
  /* A window that was started again has a new name for itself. */
  if (request.window != NULL)
    {
      g_free (player->window);
      player->window = g_strdup (request.window);
    }
  sk_player_add_listed_modes (player, hello);
}

static void
send_welcome (SkLobby *lobby, SkPlayer *player, const char *identity, gboolean is_resumed,
              gboolean has_returned)
{
  SkWelcomeEvent event = {
    .id = player->id,
    .token = player->token,
    .identity = identity,
    .is_resumed = is_resumed,
    .has_returned = has_returned,
    .party = sk_guest_book_get_party (lobby->guests),
    .n_moves = sk_guest_book_count_moves (lobby->guests),
    .serial = player->serial,
    .allows_chat = sk_chat_is_allowed (lobby->chat),
  };

  g_strlcpy (event.name, player->name, sizeof event.name);
  g_strlcpy (event.host_name, lobby->options.name, sizeof event.host_name);
  sk_player_send (player, sk_event_welcome (&event, lobby->games));
}

static void
resume (SkLobby *lobby, SkPlayer *player, SkLink *link, const SkHelloRequest *request,
        const char *identity)
{
  /* The old link has been dead for a moment, so a real-time match goes on after a countdown. */
  if (player->link != NULL && player->peer != sk_link_get_peer (link)
      && sk_match_is_played_by (player))
    sk_match_set_silent (player, TRUE);
  if (player->link != NULL)
    sk_link_say_bye (player->link, SK_BYE_REPLACED);
  sk_alarm_cancel (&player->away);
  sk_player_set_link (player, link);
  sk_guest_book_sign (lobby->guests, player, request->token);
  if (request->has_last_chat)
    player->chat_heard = request->last_chat;
  send_welcome (lobby, player, identity, TRUE, FALSE);
  if (player->match == NULL && player->awaited == NULL)
    sk_player_send (player, sk_event_left ());
  g_signal_emit_by_name (player, "resumed");
  sk_player_changed (player);
}

static SkPlayer *
add_stranger (SkLobby *lobby, SkLink *link, const char *wanted_name, GError **error)
{
  g_autofree char *name = sk_name_clean (wanted_name, error);

  return name != NULL ? sk_lobby_add_player (lobby, ++lobby->last_player_id, name, link) : NULL;
}

SkPlayer *
sk_hello_answer (SkLobby *lobby, SkLink *link, JsonObject *hello, const char *identity,
                 GError **error)
{
  SkHelloRequest request = sk_request_read_hello (hello);
  const SkGuestEntry *guest = find_guest (lobby, &request);
  SkPlayer *player = guest != NULL ? sk_lobby_find_player (lobby, guest->id) : NULL;
  g_autofree char *token = guest != NULL ? g_strdup (request.token) : sk_token_new ();

  if (!sk_request_check_hello (hello, error))
    return NULL;
  if (player != NULL)
    {
      note_abilities (player, hello);
      resume (lobby, player, link, &request, identity);
      return player;
    }

  if (!check_newcomer (lobby, link, guest, &request, error))
    return NULL;
  player = guest != NULL ? sk_guest_book_readmit (lobby->guests, guest->id, link)
                         : add_stranger (lobby, link, request.name, error);
  if (player == NULL)
    return NULL;
  sk_guest_book_sign (lobby->guests, player, token);
  player->is_screen = request.is_screen && guest == NULL && !player->is_phone;
  note_abilities (player, hello);
  send_welcome (lobby, player, identity, FALSE, guest != NULL);
  sk_lobby_emit_joined (lobby, player);
  return player;
}
