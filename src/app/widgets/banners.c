/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/banners.h"

#include "app/widgets/pair.h"
#include "app/widgets/parts.h"
#include "core/text.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

#define MOST_BARS 3

struct _SkBanners
{
  GtkBox parent_instance;
};

typedef struct
{
  GtkLabel *label;
  gint64 end;
} Countdown;

G_DEFINE_FINAL_TYPE (SkBanners, sk_banners, GTK_TYPE_BOX)

static void
dismiss (GtkWidget *widget, const char *action, GVariant *id)
{
  sk_banners_hide (SK_BANNERS (widget), g_variant_get_string (id, NULL));
}

static void
sk_banners_class_init (SkBannersClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "banners.dismiss", "s", dismiss);
}

static void
sk_banners_init (SkBanners *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

static GtkWidget *
get_last_bar (SkBanners *self)
{
  return gtk_widget_get_last_child (GTK_WIDGET (self));
}

/* The first part of a bar holds the text. The second, if there is one, holds the answers, and goes
 * under the text in a narrow window. */
static GtkBox *
get_text_part (SkBanners *self)
{
  return GTK_BOX (gtk_widget_get_first_child (get_last_bar (self)));
}

static GtkBox *
get_last_part (SkBanners *self)
{
  return GTK_BOX (gtk_widget_get_last_child (get_last_bar (self)));
}

/* A click leaves the keyboard with the game. */
static void
add_answer (SkBanners *self, GtkWidget *button)
{
  if (get_last_part (self) == get_text_part (self))
    gtk_box_append (GTK_BOX (get_last_bar (self)),
                    g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_END, NULL));
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_box_append (get_last_part (self), button);
}

void
sk_banners_show (SkBanners *self, const char *id, const char *text)
{
  GtkWidget *bar =
      g_object_new (GTK_TYPE_BOX, "name", id, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = sk_label_new (text, "heading");
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  g_autoptr (GListModel) bars = gtk_widget_observe_children (GTK_WIDGET (self));

  sk_banners_hide (self, id);
  if (g_list_model_get_n_items (bars) == MOST_BARS)
    gtk_box_remove (GTK_BOX (self), gtk_widget_get_first_child (GTK_WIDGET (self)));

  gtk_widget_add_css_class (bar, "banner");
  gtk_widget_set_hexpand (label, TRUE);
  sk_box_make_pair (bar, 240, 6);
  gtk_box_append (GTK_BOX (line), label);
  gtk_box_append (GTK_BOX (bar), line);
  gtk_box_append (GTK_BOX (self), bar);
  sk_compat_announce_news (focus != NULL ? focus : bar, text);
}

void
sk_banners_add_button (SkBanners *self, const char *label, const char *action, GVariant *target)
{
  add_answer (self, sk_button_new (label, action, target));
}

void
sk_banners_add_main_button (SkBanners *self, const char *label, const char *action,
                            GVariant *target)
{
  GtkWidget *button = sk_button_new (label, action, target);

  gtk_widget_add_css_class (button, "suggested-action");
  add_answer (self, button);
}

void
sk_banners_add_close_button (SkBanners *self)
{
  GtkWidget *bar = get_last_bar (self);
  GtkWidget *button = sk_icon_button_new ("window-close-symbolic", _ ("Dismiss"), "banners.dismiss",
                                          g_variant_new_string (gtk_widget_get_name (bar)));

  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_box_append (get_last_part (self), button);
}

static gboolean
update_countdown (gpointer user_data)
{
  const Countdown *countdown = user_data;
  int left = MAX (0, (countdown->end - g_get_monotonic_time ()) / G_USEC_PER_SEC);
  g_autofree char *text = sk_text_format_time (left);

  gtk_label_set_text (countdown->label, text);
  return G_SOURCE_CONTINUE;
}

static void
stop_countdown (GtkWidget *label, gpointer source)
{
  g_source_remove (GPOINTER_TO_UINT (source));
}

void
sk_banners_add_countdown (SkBanners *self, int seconds)
{
  Countdown *countdown = g_new (Countdown, 1);
  GtkWidget *label = gtk_label_new (NULL);
  guint source = g_timeout_add_full (G_PRIORITY_DEFAULT, 1000, update_countdown, countdown, g_free);

  /* Half a second more, so that a timer that is a little late skips no number. */
  countdown->end = g_get_monotonic_time () + (gint64) ((seconds + 0.5) * G_USEC_PER_SEC);
  countdown->label = GTK_LABEL (label);
  update_countdown (countdown);
  gtk_widget_add_css_class (label, "countdown");
  g_signal_connect (label, "destroy", G_CALLBACK (stop_countdown), GUINT_TO_POINTER (source));
  gtk_box_append (get_text_part (self), label);
}

void
sk_banners_hide (SkBanners *self, const char *id)
{
  GtkWidget *bar = gtk_widget_get_first_child (GTK_WIDGET (self));

  while (bar != NULL && !g_str_equal (gtk_widget_get_name (bar), id))
    bar = gtk_widget_get_next_sibling (bar);
  if (bar != NULL)
    gtk_box_remove (GTK_BOX (self), bar);
}

void
sk_banners_hide_all (SkBanners *self, const char *prefix)
{
  g_auto (GStrv) ids = sk_banners_list (self, prefix);

  for (GStrv id = ids; *id != NULL; id++)
    sk_banners_hide (self, *id);
}

GStrv
sk_banners_list (SkBanners *self, const char *prefix)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (GtkWidget *bar = gtk_widget_get_first_child (GTK_WIDGET (self)); bar != NULL;
       bar = gtk_widget_get_next_sibling (bar))
    if (g_str_has_prefix (gtk_widget_get_name (bar), prefix))
      g_strv_builder_add (ids, gtk_widget_get_name (bar));
  return g_strv_builder_end (ids);
}
