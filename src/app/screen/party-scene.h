/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/screen/screen-link.h"

#include <adwaita.h>

/* What a big screen shows between games: how to join, who is here, and the standings. */
#define SK_TYPE_PARTY_SCENE (sk_party_scene_get_type ())
G_DECLARE_FINAL_TYPE (SkPartyScene, sk_party_scene, SK, PARTY_SCENE, AdwBin)

GtkWidget *sk_party_scene_new (SkScreenLink *link);
