/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/table-model.h"
#include "store/store.h"

#include <adwaita.h>

/* The table's mission, by picture and idea, and for its opener a tile for each with the stars that
 * it has earned. It is hidden in a mode without missions. */
#define SK_TYPE_MISSION_PICKER (sk_mission_picker_get_type ())
G_DECLARE_FINAL_TYPE (SkMissionPicker, sk_mission_picker, SK, MISSION_PICKER, AdwBin)

GtkWidget *sk_mission_picker_new (SkTableModel *table, SkStore *store);
