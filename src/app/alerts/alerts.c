/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/alerts/alerts.h"

#include "app/alerts/notifier.h"

#define TOAST_SECONDS 4

struct _SkAlerts
{
  GObject parent_instance;

  SkBanners *banners;
  AdwToastOverlay *toasts;
  /* Weak. */
  AdwToast *toast;
};

G_DEFINE_FINAL_TYPE (SkAlerts, sk_alerts, G_TYPE_OBJECT)

static void
sk_alerts_finalize (GObject *object)
{
  SkAlerts *self = SK_ALERTS (object);

  g_clear_weak_pointer (&self->toast);
  g_object_unref (self->toasts);
  g_object_unref (self->banners);
  G_OBJECT_CLASS (sk_alerts_parent_class)->finalize (object);
}

static void
sk_alerts_class_init (SkAlertsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_alerts_finalize;
}

static void
sk_alerts_init (SkAlerts *self)
{
}

SkAlerts *
sk_alerts_new (SkBanners *banners, AdwToastOverlay *toasts)
{
  SkAlerts *self = g_object_new (SK_TYPE_ALERTS, NULL);

  self->banners = g_object_ref (banners);
  self->toasts = g_object_ref (toasts);
  return self;
}

static void
forget_toast (SkAlerts *self)
{
  g_clear_weak_pointer (&self->toast);
}

void
sk_alerts_toast (SkAlerts *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  if (sk_alerts_get_window (self) == NULL)
    return;

  /* The newest takes over one that is showing, so that a refusal is never late. To dismiss that
   * instead crashes libadwaita 1.2 when three come in quick succession. */
  if (self->toast != NULL)
    {
      adw_toast_set_title (self->toast, markup);
      adw_toast_overlay_add_toast (self->toasts, g_object_ref (self->toast));
      return;
    }

  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  adw_toast_set_timeout (self->toast, TOAST_SECONDS);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (forget_toast), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

void
sk_alerts_correct_toast (SkAlerts *self, const char *text, const char *correction)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  if (self->toast != NULL && g_str_equal (adw_toast_get_title (self->toast), markup))
    sk_alerts_toast (self, correction);
}

void
sk_alerts_dismiss_toast (SkAlerts *self)
{
  AdwToast *toast = self->toast;

  g_clear_weak_pointer (&self->toast);
  if (toast != NULL)
    adw_toast_dismiss (toast);
}

void
sk_alerts_report (SkAlerts *self, const char *id, const char *problem)
{
  if (sk_alerts_get_window (self) == NULL)
    return;

  sk_banners_show (self->banners, id, problem);
  sk_banners_add_close_button (self->banners);
}

void
sk_alerts_notify (SkAlerts *self, const char *title, const char *body)
{
  if (sk_alerts_get_window (self) != NULL)
    sk_notifier_call (sk_alerts_get_window (self), title, body);
}

SkBanners *
sk_alerts_get_banners (SkAlerts *self)
{
  return self->banners;
}

GtkWindow *
sk_alerts_get_window (SkAlerts *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->banners)));

  return window != NULL && gtk_window_get_application (window) != NULL ? window : NULL;
}
