/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session-manager.h"

/* This window's part in moving the party to another host: handing it over to a guest, taking it
 * over from a host who asks, and carrying it on when the host is gone.
 *
 * Signals:
 *   "changed" ()                the stage, or who could take over
 *   "failed" (const char *why)  a hand-over from here; the party stays
 *   "handed-over" ()            the party is at its new host, and this window has left it
 *   "carried-on" (gboolean lacks_password)
 *       the party is here. If it @lacks_password, it is locked with one that nobody knows
 */
#define SK_TYPE_HAND_OVER_MODEL (sk_hand_over_model_get_type ())
G_DECLARE_FINAL_TYPE (SkHandOverModel, sk_hand_over_model, SK, HAND_OVER_MODEL, GObject)

typedef enum
{
  SK_HAND_OVER_STAGE_NONE,
  /* At the host's window: a guest has been asked. */
  SK_HAND_OVER_STAGE_ASKING,
  /* At that guest's: the host waits for an answer, and then for this window's server. */
  SK_HAND_OVER_STAGE_ASKED,
  SK_HAND_OVER_STAGE_TAKING,
  /* The host is gone, and the server is starting. */
  SK_HAND_OVER_STAGE_CARRYING_ON,
} SkHandOverStage;

/* @sessions owns it. */
SkHandOverModel *sk_hand_over_model_new (SkSessionManager *sessions);

SkHandOverStage sk_hand_over_model_get_stage (SkHandOverModel *self);

/* The SkListEntry of each guest who could take over from this window. The caller owns only the
 * array, which holds until the roster changes. */
GPtrArray *sk_hand_over_model_list_heirs (SkHandOverModel *self);

/* Asks the guest with @id to take over. */
void sk_hand_over_model_ask (SkHandOverModel *self, int id);

/* The name of the guest who was last asked. */
const char *sk_hand_over_model_get_heir (SkHandOverModel *self);

/* Where the party has been handed over to, and the digest of that host's certificate. */
const char *const *sk_hand_over_model_get_new_addresses (SkHandOverModel *self);
const char *sk_hand_over_model_get_new_certificate (SkHandOverModel *self);

/* Takes the question back. */
void sk_hand_over_model_cancel (SkHandOverModel *self);

/* Answers the host's question. */
void sk_hand_over_model_answer (SkHandOverModel *self, gboolean agrees);

/* Whether the host is out of reach or has stopped, and this window has what it takes to go on. */
gboolean sk_hand_over_model_can_carry_on (SkHandOverModel *self);

/* Does that, if it can. */
void sk_hand_over_model_carry_on (SkHandOverModel *self);
