/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Small widgets that several pages build. None of them reads its text as markup. */

/* A label that starts at the edge and wraps, with a style class unless @style is NULL. */
GtkWidget *sk_label_new (const char *text, const char *style);

/* One that keeps to a line, and is cut short where it has no room. */
GtkWidget *sk_line_new (const char *text, const char *style);

/* Sets the text of @label, and hides it if that is NULL or empty. */
void sk_label_show (GtkLabel *label, const char *text);

/* A row of a list. @icon_name and @subtitle may be NULL. */
GtkWidget *sk_row_new (const char *icon_name, const char *title, const char *subtitle);

/* Ends @row with a button that fires @action on @target, as a click on the row does too. */
void sk_row_add_button (GtkWidget *row, const char *label, const char *action, GVariant *target);

/* A button that fires @action on @target, which may be NULL. */
GtkWidget *sk_button_new (const char *label, const char *action, GVariant *target);

/* A flat button with an icon, which fires @action on @target. @name is also its tooltip. */
GtkWidget *sk_icon_button_new (const char *icon_name, const char *name, const char *action,
                               GVariant *target);

/* An expander around @child, which may be NULL. GTK 4.8 gives its own no accessible name. */
GtkWidget *sk_expander_new (const char *label, GtkWidget *child);

/* Sets what a screen reader calls @widget. */
void sk_widget_set_name (GtkWidget *widget, const char *name);

/* Removes every child of a GtkBox or GtkListBox. */
void sk_widget_empty (GtkWidget *widget);

/* Fills @list from the first rows of @model, which may be too long to give each a widget. */
void sk_list_bind (GtkListBox *list, GListModel *model, guint most_rows,
                   GtkListBoxCreateWidgetFunc create_row, gpointer user_data);

/* The same for a flow @box, which is hidden while it is empty. */
void sk_flow_box_bind (GtkFlowBox *box, GListModel *model, guint most_cells,
                       GtkFlowBoxCreateWidgetFunc create_cell);

/* Shows @widget only while there is something in @model. */
void sk_widget_hide_while_empty (GtkWidget *widget, GListModel *model);

/* A view that scrolls, with @content in its middle, at most @width wide. */
GtkWidget *sk_scrolled_column_new (GtkWidget *content, int width);

/* A flat button with an icon, whose popup @create_popup makes each time it opens. */
GtkWidget *sk_menu_button_new (const char *icon_name, const char *name,
                               GtkMenuButtonCreatePopupFunc create_popup, gpointer user_data,
                               GDestroyNotify free_user_data);
