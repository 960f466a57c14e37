/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/banners.h"

/* A window's ways to get the player's attention. Every text is plain. Once the window has closed,
 * they do nothing. */
#define SK_TYPE_ALERTS (sk_alerts_get_type ())
G_DECLARE_FINAL_TYPE (SkAlerts, sk_alerts, SK, ALERTS, GObject)

/* Alerts for the window that has @banners and @toasts. */
SkAlerts *sk_alerts_new (SkBanners *banners, AdwToastOverlay *toasts);

/* Shows @text for a moment, in the place of any other such text. */
void sk_alerts_toast (SkAlerts *self, const char *text);

/* Makes that text @correction, if it still shows and is @text. */
void sk_alerts_correct_toast (SkAlerts *self, const char *text, const char *correction);

/* Takes that text away early. */
void sk_alerts_dismiss_toast (SkAlerts *self);

/* Shows @problem on the banner called @id, until the player closes it. */
void sk_alerts_report (SkAlerts *self, const char *id, const char *problem);

/* Tells the desktop of something that waits for the player, as sk_notifier_call() does. */
void sk_alerts_notify (SkAlerts *self, const char *title, const char *body);

SkBanners *sk_alerts_get_banners (SkAlerts *self);

/* The window, or NULL once it has closed. */
GtkWindow *sk_alerts_get_window (SkAlerts *self);
