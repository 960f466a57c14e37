/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pad.h"
#include "protocol/protocol.h"

/* What a host says to phones, and about them. */

#define SK_PHONE_KEY_LENGTH 20
#define SK_PHONE_CODE_LENGTH 6

/* How a phone gets in. All of it is empty while phones are not invited. */
typedef struct
{
  /* As it is typed: "192.168.1.5:26481". */
  char address[64];
  /* Either of these opens the party: the first is scanned, and the second typed. */
  char key[SK_PHONE_KEY_LENGTH + 1];
  char code[SK_PHONE_CODE_LENGTH + 1];
} SkPhoneInvitation;

/* What a QR code holds: "http://ADDRESS/#KEY". */
char *sk_phone_invitation_dup_url (const SkPhoneInvitation *self);

/* Only for the hosting window and big screens. */
JsonObject *sk_event_phones (const SkPhoneInvitation *invitation);
SkPhoneInvitation sk_event_read_phones (JsonObject *message);

/* How a phone's seat in @match is doing. */
JsonObject *sk_event_gauges (int match, const SkGauges *gauges);

/* Not a message: the games and modes that a phone can play, with their titles in English. */
char *sk_phones_describe_games (const SkGame *const *games);
