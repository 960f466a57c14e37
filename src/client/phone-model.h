/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/client/client.h"
#include "protocol/phones.h"

/* How phones join a party, as far as this window may know. A host tells only its own window and big
 * screens.
 *
 * Properties, read-only and notifying:
 *   "invited"                    whether there is an invitation; if not, the next three are NULL
 *   "url"                        for a QR code
 *   "address", "code"            to type
 */
#define SK_TYPE_PHONE_MODEL (sk_phone_model_get_type ())
G_DECLARE_FINAL_TYPE (SkPhoneModel, sk_phone_model, SK, PHONE_MODEL, GObject)

SkPhoneModel *sk_phone_model_new (void);

/* Follows what the host of @client says, or with NULL, forgets it. */
void sk_phone_model_set_client (SkPhoneModel *self, SkClient *client);

/* For a model that has no client. @invitation may be NULL. */
void sk_phone_model_set_invitation (SkPhoneModel *self, const SkPhoneInvitation *invitation);

gboolean sk_phone_model_is_invited (SkPhoneModel *self);
