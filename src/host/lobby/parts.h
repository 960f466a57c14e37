/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"

/* What outlives a host: each part of the lobby, such as the chat or the cup, saves and restores
 * itself. All parts are saved at one moment, between two turns of the lobby's loop, so they agree
 * on which matches have ended. */

typedef enum
{
  /* For the journal, which only the host's owner can read. */
  SK_SAVE_PRIVATE,
  /* For another host: no token, address, fleet or password, and no running match. */
  SK_SAVE_PUBLIC,
} SkSaveScope;

/* Parts are restored in this order, and within a stage in the order they were added. */
typedef enum
{
  /* Nobody is in the lobby yet. */
  SK_RESTORE_FIRST,
  SK_RESTORE_PLAYERS,
  SK_RESTORE_MATCHES,
  /* The players are back, though away, and their matches have yet to report. */
  SK_RESTORE_LAST,
} SkRestoreStage;

typedef struct
{
  const char *name;
  SkRestoreStage stage;
  /* A new object, nested at most 12 deep; or NULL if there is nothing to save. */
  JsonObject *(*save) (gpointer data, SkSaveScope scope);
  /* Goes on from @saved, which cannot be trusted, in a lobby that has served nobody yet. Returns
   * FALSE if it makes no sense, and leaves the part usable. */
  gboolean (*restore) (gpointer data, JsonObject *saved, SkSaveScope scope);
} SkPart;

/* Adds the static @part, whose functions get @data. */
void sk_lobby_add_part (SkLobby *self, const SkPart *part, gpointer data);

/* Says that a part has changed. It only sets a flag, so call it freely. */
void sk_lobby_mark_changed (SkLobby *self);

/* An object with a member for each part. */
JsonObject *sk_lobby_save (SkLobby *self, SkSaveScope scope);

/* Restores each part that @saved has. Returns FALSE if one of them made no sense; the others are
 * restored all the same. */
gboolean sk_lobby_restore (SkLobby *self, JsonObject *saved, SkSaveScope scope);
