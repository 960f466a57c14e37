/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/places.h"
#include "client/session-manager.h"

/* Keeps the window's place at the party on disk as it changes, and gives it back when the window
 * comes to that host again: the tokens, and the others who were playing at this window.
 *
 * A place is the player's if they asked for the same name there. If they have not chosen a name
 * for this run, so is any that they did not leave. */
#define SK_TYPE_PLACE_KEEPER (sk_place_keeper_get_type ())
G_DECLARE_FINAL_TYPE (SkPlaceKeeper, sk_place_keeper, SK, PLACE_KEEPER, GObject)

/* @sessions owns it. */
SkPlaceKeeper *sk_place_keeper_new (SkSessionManager *sessions);

/* Gives @client, which has reached the host with @certificate, the token for that host; and, in
 * case that host has carried the last party on, the pass. Only for a host that the player chose. */
void sk_place_keeper_introduce (SkPlaceKeeper *self, SkClient *client,
                                GTlsCertificate *certificate);

/* The token for the window's own server, or NULL. If it @carries_on, that of the last party. */
const char *sk_place_keeper_claim_own_token (SkPlaceKeeper *self, gboolean carries_on);

/* Someone called @name who has been at this party through this window, and is not now; or NULL. */
const SkPlacePerson *sk_place_keeper_find_absent (SkPlaceKeeper *self, const char *name);

/* The place at the party where the window is or lately was, unless the player left it; or NULL. */
const SkPlace *sk_place_keeper_get_last (SkPlaceKeeper *self);

/* Leaves the place in @state, whatever becomes of the session from here on. */
void sk_place_keeper_let_go (SkPlaceKeeper *self, SkPlaceState state);

/* The same for a party that this window has handed over to @host_name at @address. */
void sk_place_keeper_redirect (SkPlaceKeeper *self, const char *host_name, const char *address);
