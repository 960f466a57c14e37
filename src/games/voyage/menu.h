/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/voyage/state.h"

/* A port's menu: its pages and rows, and the buttons that work it. */

/* The page that @offer is on. The menu shows that of its cursor. */
SkMenuPage sk_menu_get_page (SkOffer offer);

/* Whether the menu has the row @offer just now. */
gboolean sk_menu_is_listed (const SkVoyage *self, SkOffer offer);

/* Whether the row @offer is a job, and if so sets @job to it. */
gboolean sk_menu_find_job (const SkVoyage *self, SkOffer offer, SkJob *job);

/* Shows @page, with the cursor on the row that is most likely wanted. */
void sk_menu_open (SkVoyage *self, SkMenuPage page);

/* Takes up @offer, or tells the player that it cannot be had. */
void sk_menu_choose (SkVoyage *self, SkOffer offer);

/* Works the menu with the buttons that were @pressed. */
void sk_menu_browse (SkVoyage *self, SkButtons pressed);
