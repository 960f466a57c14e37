/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/table/table.h"

/* Invites everyone who is free and can play to @table, in the name of its opener. Refuses if that
 * is nobody. */
gboolean sk_invitations_send (SkTable *table, GError **error);

/* Tells those who are invited that they no longer are. */
void sk_invitations_withdraw (SkTable *table);

/* @player has come, if they were invited. */
void sk_invitations_forget (SkTable *table, const SkPlayer *player);

/* How many of the invited are still at the host. */
int sk_invitations_count (const SkTable *table);
