/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Bars under the header for what must not be missed: a challenge, a lost link. Each has an id,
 * and stays until it is hidden. It has the action "banners.dismiss", whose target is an id. */
#define SK_TYPE_BANNERS (sk_banners_get_type ())
G_DECLARE_FINAL_TYPE (SkBanners, sk_banners, SK, BANNERS, GtkBox)

/* Shows plain @text in the place of the bar called @id. Only the newest few bars are kept. */
void sk_banners_show (SkBanners *self, const char *id, const char *text);

/* Adds a button to the bar that was shown last. */
void sk_banners_add_button (SkBanners *self, const char *label, const char *action,
                            GVariant *target);

/* The same, for the answer that is suggested. */
void sk_banners_add_main_button (SkBanners *self, const char *label, const char *action,
                                 GVariant *target);

/* Adds a button that closes that bar. */
void sk_banners_add_close_button (SkBanners *self);

/* Adds a clock to that bar, which counts down from @seconds. */
void sk_banners_add_countdown (SkBanners *self, int seconds);

/* Hides the bar called @id, if there is one. */
void sk_banners_hide (SkBanners *self, const char *id);

/* Hides every bar whose id begins with @prefix. */
void sk_banners_hide_all (SkBanners *self, const char *prefix);

/* The ids that begin with @prefix. */
GStrv sk_banners_list (SkBanners *self, const char *prefix);
