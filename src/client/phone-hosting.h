/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/phone-model.h"
#include "host/host.h"

/* Whether the window's server lets phones in. It does not until it is told to.
 *
 * Properties:
 *   "problem"   why the port could not be opened, translated; or NULL
 */
#define SK_TYPE_PHONE_HOSTING (sk_phone_hosting_get_type ())
G_DECLARE_FINAL_TYPE (SkPhoneHosting, sk_phone_hosting, SK, PHONE_HOSTING, GObject)

SkPhoneHosting *sk_phone_hosting_new (void);

/* For the server: its @host listens at @bound; or with NULL for both, it has stopped. */
void sk_phone_hosting_follow (SkPhoneHosting *self, SkHost *host, GInetSocketAddress *bound);

/* Lets phones in, from now or from when the server runs, until it stops. */
void sk_phone_hosting_open (SkPhoneHosting *self);

/* Logs off all phones, and closes their port. */
void sk_phone_hosting_close (SkPhoneHosting *self);

/* Draws a new key and code. Phones that are in stay in. */
void sk_phone_hosting_renew (SkPhoneHosting *self);

/* The invitation, whether or not the window has joined its own party. */
SkPhoneModel *sk_phone_hosting_get_model (SkPhoneHosting *self);
