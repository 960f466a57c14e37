/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/player.h"

/* Everyone who has been at the party, so that a token brings back the same id and name long after
 * its SkPlayer has gone. It holds digests of the tokens, and no secret. Of those who are absent it
 * keeps a few hundred, and first forgets those who never played. When it is restored, those
 * who were there become players who are away. */
typedef struct SkGuestBook SkGuestBook;

typedef struct
{
  int id;
  char *name;
  char *digest;
  gboolean has_played;
  /* The host sent them away, so their token does not get them past the door. */
  gboolean is_removed;
  /* They logged off, so it does not stand for the password either. */
  gboolean has_quit;
  /* They are absent, and nobody else may have their name. */
  gboolean holds_name;
  /* They have not been seen since the party moved here, so a pass stands for their token. */
  gboolean takes_pass;
} SkGuestEntry;

SkGuestBook *sk_guest_book_new (SkLobby *lobby);
void sk_guest_book_free (SkGuestBook *self);

/* The entry with @id, or NULL. */
const SkGuestEntry *sk_guest_book_find_id (SkGuestBook *self, int id);

/* Whose @token or else @pass it is, or NULL. Either may be NULL, but a pass counts only beside the
 * token that is to replace it. */
const SkGuestEntry *sk_guest_book_find (SkGuestBook *self, const char *token, const char *pass);

/* A new player on @link for the absent guest with @id. */
SkPlayer *sk_guest_book_readmit (SkGuestBook *self, int id, SkLink *link);

/* Gives @player the @token, by which they are known from now on. */
void sk_guest_book_sign (SkGuestBook *self, SkPlayer *player, const char *token);

/* What tells this party from all others, wherever it is hosted; and how often it has moved. */
const char *sk_guest_book_get_party (SkGuestBook *self);
int sk_guest_book_count_moves (SkGuestBook *self);

/* The private entry of @player alone; and its way back, which does nothing to a player who is here.
 */
JsonObject *sk_guest_book_save_player (SkGuestBook *self, const SkPlayer *player);
void sk_guest_book_restore_player (SkGuestBook *self, JsonObject *saved);
