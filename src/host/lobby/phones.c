/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/phones.h"

#include <gnutls/gnutls.h>

struct SkPhones
{
  SkLobby *lobby;
  SkPhoneInvitation invitation;
};

/* What the phones of one match were last told. */
typedef struct
{
  SkGauges gauges[SK_MAX_SEATS];
  gboolean has_gauges;
} GaugeWatch;

/* The key stands in for the password, so a guest's window does not get to pass it on. */
static void
show_invitation (SkPhones *self, SkPlayer *player)
{
  if (!player->is_phone && (sk_player_is_local (player) || player->is_screen))
    sk_player_send (player, sk_event_phones (&self->invitation));
}

static void
on_player_welcomed (SkPlayer *player, SkPhones *self)
{
  if (sk_phones_are_invited (self))
    show_invitation (self, player);
}

static void
on_player_joined (SkLobby *lobby, SkPlayer *player, SkPhones *self)
{
  g_signal_connect (player, "resumed", G_CALLBACK (on_player_welcomed), self);
  on_player_welcomed (player, self);
}

static void
send_gauges (SkMatch *match, SkPlayer *player, const GaugeWatch *watch)
{
  if (watch->has_gauges && player != NULL && player->is_phone && player->seat != SK_NO_SEAT)
    sk_player_send (player, sk_event_gauges (match->id, &watch->gauges[player->seat]));
}

static void
on_report (SkMatch *match, const SkReport *report, GaugeWatch *watch)
{
  gboolean is_first = !watch->has_gauges;

  watch->has_gauges = TRUE;
  for (int seat = 0; seat < report->n_seats; seat++)
    if (is_first || memcmp (&watch->gauges[seat], &report->gauges[seat], sizeof (SkGauges)) != 0)
      {
        watch->gauges[seat] = report->gauges[seat];
        send_gauges (match, match->seats[seat].player, watch);
      }
}

static void
on_match_started (SkLobby *lobby, SkMatch *match, SkPhones *self)
{
  GaugeWatch *watch;

  if (match->setup.game->pad == NULL)
    return;
  watch = g_new0 (GaugeWatch, 1);
  g_object_set_data_full (G_OBJECT (match), "gauge-watch", watch, g_free);
  g_signal_connect (match, "report", G_CALLBACK (on_report), watch);
  g_signal_connect (match, "state-sent", G_CALLBACK (send_gauges), watch);
}

SkPhones *
sk_phones_new (SkLobby *lobby)
{
  SkPhones *self = g_new0 (SkPhones, 1);

  self->lobby = lobby;
  g_signal_connect (lobby, "player-joined", G_CALLBACK (on_player_joined), self);
  g_signal_connect (lobby, "match-started", G_CALLBACK (on_match_started), self);
  return self;
}

void
sk_phones_free (SkPhones *self)
{
  g_free (self);
}

void
sk_phones_invite (SkPhones *self, const SkPhoneInvitation *invitation)
{
  g_autoptr (GList) ids = g_hash_table_get_keys (self->lobby->players);

  self->invitation = *invitation;
  for (const GList *id = ids; id != NULL; id = id->next)
    {
      SkPlayer *player = g_hash_table_lookup (self->lobby->players, id->data);

      if (player != NULL && player->is_phone && *invitation->key == '\0')
        sk_lobby_remove_player (self->lobby, player, SK_DEPARTURE_REMOVED);
      else if (player != NULL)
        show_invitation (self, player);
    }
}

gboolean
sk_phones_are_invited (SkPhones *self)
{
  return *self->invitation.key != '\0';
}

static gboolean
is_same (const char *given, const char *right)
{
  return *right != '\0' && strlen (given) == strlen (right)
         && gnutls_memcmp (given, right, strlen (right)) == 0;
}

gboolean
sk_phones_accept_key (SkPhones *self, const char *given)
{
  g_autofree char *capitals = g_strstrip (g_ascii_strup (given, -1));

  return is_same (capitals, self->invitation.key) || is_same (capitals, self->invitation.code);
}
