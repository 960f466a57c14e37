/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/compat.h"

#include <glib/gi18n.h>

/* GTK has no way to read a description back. */
#define DESCRIPTION_KEY "description"
#define NEWS_TIMER_KEY "news-timer"
#define NEWS_MILLISECONDS 1000

static void
show_description (GtkWidget *widget, const char *text)
{
  if (text != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    text, -1);
  else
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

void
sk_compat_set_description (GtkWidget *widget, const char *text)
{
  g_object_set_data_full (G_OBJECT (widget), DESCRIPTION_KEY, g_strdup (text), g_free);
  show_description (widget, text);
}

/* An older GTK cannot announce, but a screen reader speaks a change to what has the focus. */
void
sk_compat_announce (GtkWidget *widget, const char *text)
{
  sk_compat_set_description (widget, text);
#if GTK_CHECK_VERSION(4, 14, 0)
  sk_compat_announce_news (widget, text);
#endif
}

#if GTK_CHECK_VERSION(4, 14, 0)

void
sk_compat_announce_news (GtkWidget *focus, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (focus), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

static void
stop_timer (gpointer id)
{
  g_source_remove (GPOINTER_TO_UINT (id));
}

static void
restore_description (gpointer widget)
{
  g_object_steal_data (widget, NEWS_TIMER_KEY);
  show_description (widget, g_object_get_data (widget, DESCRIPTION_KEY));
}

void
sk_compat_announce_news (GtkWidget *focus, const char *text)
{
  guint timer = g_timeout_add_once (NEWS_MILLISECONDS, restore_description, focus);

  g_object_set_data_full (G_OBJECT (focus), NEWS_TIMER_KEY, GUINT_TO_POINTER (timer), stop_timer);
  show_description (focus, text);
}

#endif

double
sk_compat_get_scale (GdkSurface *surface)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  return gdk_surface_get_scale (surface);
#else
  return gdk_surface_get_scale_factor (surface);
#endif
}

GtkWidget *
sk_compat_color_button_new (const char *title)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  return gtk_color_dialog_button_new (
      g_object_new (GTK_TYPE_COLOR_DIALOG, "title", title, "with-alpha", FALSE, NULL));
#else
  return g_object_new (GTK_TYPE_COLOR_BUTTON, "title", title, "use-alpha", FALSE, NULL);
#endif
}

void
sk_compat_add_style_sheet (const char *path)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, path);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

gboolean
sk_compat_focus_child (GtkWidget *bin, GtkDirectionType direction)
{
  GtkWidget *child = gtk_widget_get_first_child (bin);

  return child != NULL && gtk_widget_child_focus (child, direction);
}

static GtkSizeRequestMode
get_content_request_mode (GtkWidget *bin)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* The flap folds by its content's natural width, which must not differ from page to page. */
static void
measure_content (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  gboolean is_width = orientation == GTK_ORIENTATION_HORIZONTAL;

  gtk_widget_measure (gtk_widget_get_first_child (bin), orientation, is_width ? -1 : for_size,
                      minimum, natural, NULL, NULL);
  if (is_width)
    *natural = MAX (*minimum, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (bin), "least-width")));
}

static void
allocate_content (GtkWidget *bin, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (bin), width, height, baseline, NULL);
}

GtkWidget *
sk_compat_split_view_new (GtkWidget *content, GtkWidget *sidebar, int least_width,
                          GCallback on_change, gpointer user_data)
{
  GtkWidget *bin = g_object_new (ADW_TYPE_BIN, "child", content, "hexpand", TRUE, NULL);
  GtkWidget *view;

  g_object_set_data (G_OBJECT (bin), "least-width", GINT_TO_POINTER (least_width));
  gtk_widget_set_layout_manager (
      bin, gtk_custom_layout_new (get_content_request_mode, measure_content, allocate_content));

  view =
      g_object_new (ADW_TYPE_FLAP, "content", bin, "flap", sidebar, "flap-position", GTK_PACK_END,
                    "fold-threshold-policy", ADW_FOLD_THRESHOLD_POLICY_NATURAL, "locked", TRUE,
                    "reveal-flap", FALSE, "swipe-to-open", FALSE, "vexpand", TRUE, NULL);
  g_signal_connect_object (view, "notify::folded", on_change, user_data, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "notify::reveal-flap", on_change, user_data, G_CONNECT_SWAPPED);
  return view;
}

gboolean
sk_compat_split_view_is_folded (GtkWidget *view)
{
  return adw_flap_get_folded (ADW_FLAP (view));
}

gboolean
sk_compat_split_view_shows_sidebar (GtkWidget *view)
{
  return adw_flap_get_reveal_flap (ADW_FLAP (view));
}

void
sk_compat_split_view_show_sidebar (GtkWidget *view, gboolean shown)
{
  /* A modal flap keeps the focus out of the content until it has slid all the way out. */
  adw_flap_set_modal (ADW_FLAP (view), shown);
  adw_flap_set_reveal_flap (ADW_FLAP (view), shown);
}

void
sk_compat_activate_detailed (GtkWidget *widget, const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (g_action_parse_detailed_name (action, &name, &target, NULL))
    gtk_widget_activate_action_variant (widget, name, target);
}

static void
on_confirmed (AdwMessageDialog *dialog, const char *response, GtkWidget *parent)
{
  /* The action may close the parent, and the dialog lives a little longer. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  if (!g_str_equal (response, "close"))
    sk_compat_activate_detailed (parent, response);
}

/* With a body of its own that could wrap narrower than the heading, libadwaita 1.7 warns. */
static void
set_body (AdwMessageDialog *dialog, const char *body)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", body, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER,
                                   "width-request", 230, "max-width-chars", 30, NULL);

  adw_message_dialog_set_extra_child (dialog, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  body, -1);
}

GtkWidget *
sk_compat_confirm (GtkWidget *parent, const char *heading, const char *body, const char *label,
                   const char *action)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), heading, NULL));

  set_body (dialog, body);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), action, label, NULL);
  adw_message_dialog_set_response_appearance (dialog, action, ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_confirmed), parent, 0);
  gtk_window_present (GTK_WINDOW (dialog));
  return GTK_WIDGET (dialog);
}

typedef struct
{
  SkFileChosenFunc on_chosen;
  GObject *object;
} FileQuestion;

static void
on_file_answer (GtkNativeDialog *dialog, int response, FileQuestion *question)
{
  GtkWindow *parent = gtk_native_dialog_get_transient_for (dialog);
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog));

  if (response == GTK_RESPONSE_ACCEPT && file != NULL && parent != NULL)
    question->on_chosen (parent, file, question->object);
  g_object_unref (dialog);
  g_object_unref (question->object);
  g_free (question);
}

void
sk_compat_choose_file (GtkWindow *parent, const char *title, const char *name,
                       SkFileChosenFunc on_chosen, GObject *object)
{
  GtkFileChooserAction action =
      name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (title, parent, action, NULL, NULL);
  FileQuestion *question = g_new (FileQuestion, 1);

  *question = (FileQuestion){ on_chosen, g_object_ref (object) };
  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);
  g_signal_connect (dialog, "response", G_CALLBACK (on_file_answer), question);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}
