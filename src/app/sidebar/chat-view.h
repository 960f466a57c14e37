/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/chat-model.h"

#include <adwaita.h>

/* The chat so far, as selectable text that keeps its newest line in view. The oldest lines go when
 * there are very many. */
#define SK_TYPE_CHAT_VIEW (sk_chat_view_get_type ())
G_DECLARE_FINAL_TYPE (SkChatView, sk_chat_view, SK, CHAT_VIEW, AdwBin)

/* Adds @line at the end, with the time of day. */
void sk_chat_view_append (SkChatView *self, const SkChatLine *line);

/* Shows the SkChatLine of @lines in the place of all that it has. */
void sk_chat_view_replace (SkChatView *self, GListModel *lines);
