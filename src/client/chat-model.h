/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/events.h"

#include <gio/gio.h>

/* One line of the chat. */
#define SK_TYPE_CHAT_LINE (sk_chat_line_get_type ())
G_DECLARE_FINAL_TYPE (SkChatLine, sk_chat_line, SK, CHAT_LINE, GObject)

struct _SkChatLine
{
  GObject parent_instance;

  /* NULL for a note from the app itself. */
  char *from;
  char *text;
  gboolean is_own;
  gboolean is_for_match;
};

/* What has been said, as a list of the latest SkChatLine, and whom the player does not want to
 * hear. It emits "added" (SkChatLine *line) for each new line. */
#define SK_TYPE_CHAT_MODEL (sk_chat_model_get_type ())
G_DECLARE_FINAL_TYPE (SkChatModel, sk_chat_model, SK, CHAT_MODEL, GObject)

/* The lines, the oldest first. */
GListModel *sk_chat_model_get_lines (SkChatModel *self);

/* Adds what a player has said, unless they are muted. */
void sk_chat_model_add (SkChatModel *self, const SkChatEvent *event, gboolean is_own);

/* Adds a note from the app itself, and frees its @text. */
void sk_chat_model_take_note (SkChatModel *self, char *text);

/* Hides or shows again what the player called @name says, and notes that. */
void sk_chat_model_set_muted (SkChatModel *self, const char *name, gboolean is_muted);

/* Whether the player called @name is muted. */
gboolean sk_chat_model_is_muted (SkChatModel *self, const char *name);

/* Notes a player's new name, under which they stay muted. */
void sk_chat_model_rename (SkChatModel *self, const SkRenamedEvent *event);
