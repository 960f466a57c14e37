/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/people.h"
#include "protocol/moderation.h"

/* Who may come to a party, and what the person who hosts it can ask for.
 *
 * Properties:
 *   "in-charge"   this window hosts the party
 *   "closed"      it admits no newcomers
 *   "locked"      it has a password
 *   "has-bans"
 */
#define SK_TYPE_MODERATION_MODEL (sk_moderation_model_get_type ())
G_DECLARE_FINAL_TYPE (SkModerationModel, sk_moderation_model, SK, MODERATION_MODEL, GObject)

/* It asks as the first of @people. */
SkModerationModel *sk_moderation_model_new (SkPeople *people);

/* Takes in what the host has said; all zeroes where there is no host. */
void sk_moderation_model_update (SkModerationModel *self, SkAccessEvent access,
                                 gboolean is_in_charge);

gboolean sk_moderation_model_is_in_charge (SkModerationModel *self);
SkAccessEvent sk_moderation_model_get_access (SkModerationModel *self);

/* Sends @request, which the host refuses unless this window is in charge. */
void sk_moderation_model_ask (SkModerationModel *self, const SkModerateRequest *request);
