/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/protocol.h"

/* The messages by which a party moves to another host. docs/recovery.md describes them. */

#define SK_MOST_HEIRS 64

/* Each has room for its text: an IP address, and a SHA-256 in hexadecimal. */
#define SK_IP_ADDRESS_SIZE 46
#define SK_CERTIFICATE_DIGEST_SIZE 65

/* What a window needs to carry the party on. */
typedef struct
{
  /* The public form of each part of the lobby, or NULL. */
  JsonObject *parts;
  /* The host asks newcomers for a password. */
  gboolean is_locked;
} SkPartyCopy;

/* The steps of a hand-over, between the giver, who hosts, and the heir. */
typedef enum
{
  SK_HAND_OVER_NONE,
  /* From the giver. */
  SK_HAND_OVER_ASK,
  SK_HAND_OVER_CANCEL,
  SK_HAND_OVER_FINISH,
  /* From the heir. An "accept" is sent back to them, after the latest copy. */
  SK_HAND_OVER_ACCEPT,
  SK_HAND_OVER_DECLINE,
  SK_HAND_OVER_READY,
  SK_HAND_OVER_FAIL,
} SkHandOverStep;

typedef struct
{
  char name[SK_NAME_SIZE];
  /* Empty if it is on the old host's machine. */
  char address[SK_IP_ADDRESS_SIZE];
  /* 0 if the message names no host that could be dialled. */
  guint16 port;
  char certificate[SK_CERTIFICATE_DIGEST_SIZE];
} SkNewHost;

typedef struct
{
  SkHandOverStep step;
  /* The heir's id, with "ask". */
  int player;
  /* With "ready". */
  SkNewHost host;
} SkHandOver;

/* The ids of the guests who could take the party over. */
typedef struct
{
  int ids[SK_MOST_HEIRS];
  int count;
} SkHeirs;

void sk_party_copy_clear (SkPartyCopy *self);

/* Asks for a copy, and for its changes. */
JsonObject *sk_request_copy (void);

/* What of @copy differs from @known, or NULL if nothing does. With no @known, the whole. */
JsonObject *sk_event_copy (const SkPartyCopy *copy, const SkPartyCopy *known);

/* Brings @copy up to date. One in a newer format leaves it with no parts. */
void sk_event_read_copy (JsonObject *message, SkPartyCopy *copy);

JsonObject *sk_event_heirs (const SkHeirs *heirs);
SkHeirs sk_event_read_heirs (JsonObject *message);

/* A request and an event have the same form. */
JsonObject *sk_hand_over_write (const SkHandOver *hand_over);
SkHandOver sk_hand_over_read (JsonObject *message);

JsonObject *sk_event_moved (const SkNewHost *host);
SkNewHost sk_event_read_moved (JsonObject *message);
