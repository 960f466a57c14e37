/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/state.h"

#include <adwaita.h>

/* A port's menu of jobs, upgrades and goods. The rules keep its cursor, so that the game's own
 * buttons work it; a click emits "chosen" (SkOffer offer) or "page-chosen" (SkMenuPage page). */
#define SK_TYPE_PORT_PANEL (sk_port_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkPortPanel, sk_port_panel, SK, PORT_PANEL, AdwBin)

/* Shows the menu as it stands in @voyage, or hides it. This costs nothing if it is the same. */
void sk_port_panel_show (SkPortPanel *self, const SkVoyage *voyage);
