/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Everything that differs between the oldest and the newest GTK that we support. */

/* Sets what a screen reader says of @widget after its name. */
void sk_compat_set_description (GtkWidget *widget, const char *text);

/* The same, and has it spoken now. @widget is the one that has, or stands for, the focus. */
void sk_compat_announce (GtkWidget *widget, const char *text);

/* Has @text spoken, which is not about the widget that has the @focus, such as a chat line. */
void sk_compat_announce_news (GtkWidget *focus, const char *text);

/* The device pixels to one pixel of @surface. On a newer GTK that may be a fraction. */
double sk_compat_get_scale (GdkSurface *surface);

/* A button that shows a colour and opens the colour dialog. Its "rgba" property is the colour. */
GtkWidget *sk_compat_color_button_new (const char *title);

/* Adds the style sheet in the resource @path to the default display. */
void sk_compat_add_style_sheet (const char *path);

/* The focus() of a bin that overrides grab_focus(). With an older libadwaita's, Shift+Tab could
 * never leave it. */
gboolean sk_compat_focus_child (GtkWidget *bin, GtkDirectionType direction);

/* Puts @sidebar at the end of @content. Where @content would get less than @least_width, the
 * sidebar folds, and then slides over it. @on_change is called with @user_data whenever it folds,
 * unfolds, appears or goes. */
GtkWidget *sk_compat_split_view_new (GtkWidget *content, GtkWidget *sidebar, int least_width,
                                     GCallback on_change, gpointer user_data);

/* Whether the sidebar of such a view is folded. */
gboolean sk_compat_split_view_is_folded (GtkWidget *view);

/* Whether its sidebar is shown. */
gboolean sk_compat_split_view_shows_sidebar (GtkWidget *view);

/* Shows or hides its sidebar. */
void sk_compat_split_view_show_sidebar (GtkWidget *view, gboolean shown);

/* Activates @action on @widget. It may have a target, as in "win.watch(int64 7)". */
void sk_compat_activate_detailed (GtkWidget *widget, const char *action);

/* Asks before something that cannot be undone. If the user picks @label and not Cancel, the
 * detailed @action is activated on @parent. The texts are plain. Returns the AdwMessageDialog,
 * whose responses are named after their actions. */
GtkWidget *sk_compat_confirm (GtkWidget *parent, const char *heading, const char *body,
                              const char *label, const char *action);

/* What is called with the @file that the user chose, and the @object that the question was about.
 */
typedef void (*SkFileChosenFunc) (GtkWindow *parent, GFile *file, GObject *object);

/* Asks for a file to open; or, given a @name to suggest, for one to save. */
void sk_compat_choose_file (GtkWindow *parent, const char *title, const char *name,
                            SkFileChosenFunc on_chosen, GObject *object);
