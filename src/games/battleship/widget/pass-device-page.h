/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* The hand-over screen between two players at one window.
 *
 * Signals:
 *   "ready" ()  the next player is alone at the screen
 *   "skipped" ()  they would rather have their fleets hidden for them
 */
#define SK_TYPE_PASS_DEVICE_PAGE (sk_pass_device_page_get_type ())
G_DECLARE_FINAL_TYPE (SkPassDevicePage, sk_pass_device_page, SK, PASS_DEVICE_PAGE, AdwBin)

/* Calls the player @arriving to the screen, and sends @leaving away, or everyone else if that is
 * NULL. @news, if not NULL, is a sentence that both may read. */
void sk_pass_device_page_show (SkPassDevicePage *self, const char *arriving, const char *leaving,
                               const char *news);

/* Offers to hide the fleets at random, so that the device need not go round. */
void sk_pass_device_page_offer_skip (SkPassDevicePage *self);
