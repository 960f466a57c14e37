/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/faces.h"

#include "games/game-list.h"

#define DECLARE(name) extern const SkFace sk_##name##_face;
#define ADDRESS(name) &sk_##name##_face,

SK_EACH_GAME (DECLARE)

const SkFace *const sk_faces[] = { SK_EACH_GAME (ADDRESS) NULL };

const SkFace *
sk_faces_find (const char *id)
{
  for (const SkFace *const *face = sk_faces; *face != NULL; face++)
    if (g_strcmp0 ((*face)->game->id, id) == 0)
      return *face;
  return NULL;
}
