/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/parts.h"

#include "host/lobby/succession.h"

typedef struct
{
  const SkPart *part;
  gpointer data;
} AddedPart;

void
sk_lobby_add_part (SkLobby *self, const SkPart *part, gpointer data)
{
  AddedPart *added = g_new (AddedPart, 1);

  *added = (AddedPart){ part, data };
  g_queue_push_tail (&self->parts, added);
}

void
sk_lobby_mark_changed (SkLobby *self)
{
  self->has_changed = TRUE;
  sk_succession_mark_changed (self->succession);
}

JsonObject *
sk_lobby_save (SkLobby *self, SkSaveScope scope)
{
  JsonObject *saved = json_object_new ();

  for (const GList *item = self->parts.head; item != NULL; item = item->next)
    {
      const AddedPart *added = item->data;
      JsonObject *member = added->part->save (added->data, scope);

      if (member != NULL)
        json_object_set_object_member (saved, added->part->name, member);
    }
  return saved;
}

gboolean
sk_lobby_restore (SkLobby *self, JsonObject *saved, SkSaveScope scope)
{
  gboolean is_whole = TRUE;

  for (SkRestoreStage stage = SK_RESTORE_FIRST; stage <= SK_RESTORE_LAST; stage++)
    for (const GList *item = self->parts.head; item != NULL; item = item->next)
      {
        const AddedPart *added = item->data;
        JsonObject *member = sk_json_get_object (saved, added->part->name);

        if (added->part->stage == stage && member != NULL)
          is_whole &= added->part->restore (added->data, member, scope);
      }
  sk_lobby_mark_changed (self);
  return is_whole;
}
