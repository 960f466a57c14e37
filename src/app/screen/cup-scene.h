/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/screen/screen-link.h"

#include <adwaita.h>

/* The cup on a big screen: its invitation, its table and the coming round, or its podium. */
#define SK_TYPE_CUP_SCENE (sk_cup_scene_get_type ())
G_DECLARE_FINAL_TYPE (SkCupScene, sk_cup_scene, SK, CUP_SCENE, AdwBin)

GtkWidget *sk_cup_scene_new (SkScreenLink *link);
