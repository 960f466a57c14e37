/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/moderation-model.h"
#include "protocol/listing.h"

#include <gtk/gtk.h>

/* What the person who hosts is asked before a request goes to @moderation. */

void sk_host_dialog_rename (GtkWindow *parent, SkModerationModel *moderation,
                            const SkListEntry *player);
void sk_host_dialog_remove (GtkWindow *parent, SkModerationModel *moderation,
                            const SkListEntry *player);
void sk_host_dialog_ban (GtkWindow *parent, SkModerationModel *moderation,
                         const SkListEntry *player);

/* @text, which may be NULL, is there to begin with. */
void sk_host_dialog_pin (GtkWindow *parent, SkModerationModel *moderation, const char *text);

void sk_host_dialog_set_password (GtkWindow *parent, SkModerationModel *moderation);
