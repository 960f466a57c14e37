/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/parts.h"

GtkWidget *
sk_label_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  return label;
}

GtkWidget *
sk_line_new (const char *text, const char *style)
{
  GtkWidget *label = sk_label_new (text, style);

  g_object_set (label, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  return label;
}

void
sk_label_show (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

GtkWidget *
sk_row_new (const char *icon_name, const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  /* Only now, or they would first be parsed as markup. */
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle != NULL ? subtitle : "");
  if (icon_name != NULL)
    adw_action_row_add_prefix (row, gtk_image_new_from_icon_name (icon_name));
  return GTK_WIDGET (row);
}

static void
name_after_row (GtkButton *button, GParamSpec *property, AdwPreferencesRow *row)
{
  g_autofree char *name =
      g_strjoin (" ", gtk_button_get_label (button), adw_preferences_row_get_title (row), NULL);

  sk_widget_set_name (GTK_WIDGET (button), name);
}

void
sk_row_add_button (GtkWidget *row, const char *label, const char *action, GVariant *target)
{
  GtkWidget *button = sk_button_new (label, action, target);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), button);

  /* Newer toolkits would call it by the row's title alone, which does not say what it does. */
  g_signal_connect_object (row, "notify::title", G_CALLBACK (name_after_row), button,
                           G_CONNECT_SWAPPED);
  name_after_row (GTK_BUTTON (button), NULL, ADW_PREFERENCES_ROW (row));
}

static GtkWidget *
give_action (GtkWidget *button, const char *action, GVariant *target)
{
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

GtkWidget *
sk_button_new (const char *label, const char *action, GVariant *target)
{
  return give_action (gtk_button_new_with_mnemonic (label), action, target);
}

GtkWidget *
sk_icon_button_new (const char *icon_name, const char *name, const char *action, GVariant *target)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon_name);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_tooltip_text (button, name);
  sk_widget_set_name (button, name);
  return give_action (button, action, target);
}

GtkWidget *
sk_expander_new (const char *label, GtkWidget *child)
{
  GtkWidget *expander = g_object_new (GTK_TYPE_EXPANDER, "label", label, "child", child, NULL);

  sk_widget_set_name (expander, label);
  return expander;
}

void
sk_widget_set_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  /* In these it is an inner button that takes the focus. */
  if (GTK_IS_DROP_DOWN (widget) || GTK_IS_MENU_BUTTON (widget))
    sk_widget_set_name (gtk_widget_get_first_child (widget), name);
}

void
sk_widget_empty (GtkWidget *widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    if (GTK_IS_LIST_BOX (widget))
      gtk_list_box_remove (GTK_LIST_BOX (widget), child);
    else
      gtk_box_remove (GTK_BOX (widget), child);
}

static void
show_unless_empty (GtkWidget *list, guint position, guint removed, guint added, GListModel *model)
{
  gtk_widget_set_visible (list, g_list_model_get_n_items (model) > 0);
}

void
sk_list_bind (GtkListBox *list, GListModel *model, guint most_rows,
              GtkListBoxCreateWidgetFunc create_row, gpointer user_data)
{
  g_autoptr (GListModel) slice =
      G_LIST_MODEL (gtk_slice_list_model_new (g_object_ref (model), 0, most_rows));

  gtk_list_box_bind_model (list, slice, create_row, user_data, NULL);
}

void
sk_flow_box_bind (GtkFlowBox *box, GListModel *model, guint most_cells,
                  GtkFlowBoxCreateWidgetFunc create_cell)
{
  g_autoptr (GListModel) slice =
      G_LIST_MODEL (gtk_slice_list_model_new (g_object_ref (model), 0, most_cells));

  gtk_flow_box_bind_model (box, slice, create_cell, NULL, NULL);
  sk_widget_hide_while_empty (GTK_WIDGET (box), model);
}

void
sk_widget_hide_while_empty (GtkWidget *widget, GListModel *model)
{
  g_signal_connect_object (model, "items-changed", G_CALLBACK (show_unless_empty), widget,
                           G_CONNECT_SWAPPED);
  show_unless_empty (widget, 0, 0, 0, model);
}

GtkWidget *
sk_scrolled_column_new (GtkWidget *content, int width)
{
  GtkWidget *clamp = g_object_new (ADW_TYPE_CLAMP, "child", content, "maximum-size", width,
                                   "tightening-threshold", width, NULL);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", clamp, "scroll-to-focus", TRUE, NULL);

  gtk_widget_add_css_class (content, "page");
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
}

GtkWidget *
sk_menu_button_new (const char *icon_name, const char *name,
                    GtkMenuButtonCreatePopupFunc create_popup, gpointer user_data,
                    GDestroyNotify free_user_data)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", icon_name, "tooltip-text",
                                    name, "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  sk_widget_set_name (button, name);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_popup, user_data,
                                         free_user_data);
  return button;
}
