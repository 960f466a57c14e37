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
  /* As in SkChatEvent. A note has none of them. */
  gboolean is_from_host;
  int player;
  gint64 number;
  gint64 time;
};

/* What has been said, as a list of the latest SkChatLine, and whom the player does not want to
 * hear.
 *
 * Properties:
 *   "pinned"   the text that the host has pinned, or NULL
 *
 * Signals:
 *   "added" (SkChatLine *line)   a new line, at the end
 *   "rewritten" ()               earlier lines have come, gone or changed
 */
#define SK_TYPE_CHAT_MODEL (sk_chat_model_get_type ())
G_DECLARE_FINAL_TYPE (SkChatModel, sk_chat_model, SK, CHAT_MODEL, GObject)

/* The lines, the oldest first. */
GListModel *sk_chat_model_get_lines (SkChatModel *self);

/* Adds what a player has said, unless they are muted. */
void sk_chat_model_add (SkChatModel *self, const SkChatEvent *event, gboolean is_own);

/* Says that the lines from now on are those of another host. */
void sk_chat_model_change_host (SkChatModel *self);

/* Puts each SkChatEvent of @history in its place, unless it is there. @own is the player's id. */
void sk_chat_model_merge_history (SkChatModel *self, const GArray *history, int own);

/* Removes a player's lines, and notes that if there were any. */
void sk_chat_model_delete (SkChatModel *self, const SkDeletedEvent *event);

/* The last line to the lobby from the player with @id at this host, or NULL. */
const SkChatLine *sk_chat_model_find_last (SkChatModel *self, int id);

/* With NULL or an empty text, nothing is pinned. */
void sk_chat_model_set_pinned (SkChatModel *self, const SkChatEvent *line);
const char *sk_chat_model_get_pinned (SkChatModel *self);

/* Adds a note from the app itself, and frees its @text. */
void sk_chat_model_take_note (SkChatModel *self, char *text);

/* Hides or shows again what the player called @name says, and notes that. */
void sk_chat_model_set_muted (SkChatModel *self, const char *name, gboolean is_muted);

/* Whether the player called @name is muted. */
gboolean sk_chat_model_is_muted (SkChatModel *self, const char *name);

/* Notes a player's new name, under which they stay muted. */
void sk_chat_model_rename (SkChatModel *self, const SkRenamedEvent *event);
