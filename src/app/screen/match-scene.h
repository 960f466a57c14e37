/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/screen/screen-model.h"

#include <adwaita.h>

/* A match or a replay on a big screen, under a caption and beside the table. */
#define SK_TYPE_MATCH_SCENE (sk_match_scene_get_type ())
G_DECLARE_FINAL_TYPE (SkMatchScene, sk_match_scene, SK, MATCH_SCENE, AdwBin)

GtkWidget *sk_match_scene_new (SkScreenModel *model, SkScreenLink *link);
