/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/widget/port-panel.h"

#include "games/voyage/menu.h"
#include "games/voyage/story.h"
#include "games/voyage/widget/hints.h"
#include "games/voyage/widget/offer-row.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

/* Its margins and padding, side to side. */
#define FRAME_WIDTH 44
#define ROW_SPACING 4
/* So much of the rows next to the cursor is kept in sight. */
#define PEEK 14
/* Every page has this width, in lines of text, so that the tabs stay where they are. */
#define WIDTH_IN_LINES 21

struct _SkPortPanel
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkLabel *title;
  GtkLabel *credits_label;
  GtkLabel *hint;
  GtkBox *rows;
  GtkBox *tab_bar;

  GtkWidget *buttons[SK_N_OFFERS];
  GtkWidget *tabs[SK_N_MENU_PAGES];
  SkMenuPage page;
  int n_news;
  SkOffer cursor;
};

static guint chosen_signal;
static guint page_chosen_signal;

G_DEFINE_FINAL_TYPE (SkPortPanel, sk_port_panel, ADW_TYPE_BIN)

static void
on_clicked (SkPortPanel *self, GtkWidget *button)
{
  for (int offer = 0; offer < SK_N_OFFERS; offer++)
    if (self->buttons[offer] == button)
      g_signal_emit (self, chosen_signal, 0, offer);
}

static void
on_tab_clicked (SkPortPanel *self, GtkWidget *button)
{
  for (int page = 0; page < SK_N_MENU_PAGES; page++)
    if (self->tabs[page] == button)
      g_signal_emit (self, page_chosen_signal, 0, page);
}

static void
show_page (SkPortPanel *self, const SkVoyage *voyage, SkMenuPage page)
{
  g_autofree char *note = g_strdup_printf (
      _ ("Hold: %d of %d. Crates add weight, draw pirates, and are lost in a wreck."),
      sk_logbook_count_crates (&voyage->log), SK_MOST_CRATES);

  gtk_widget_remove_css_class (self->tabs[self->page], "current");
  gtk_widget_add_css_class (self->tabs[page], "current");
  self->page = page;
  if (page == SK_MENU_MARKET)
    gtk_box_append (self->rows, g_object_new (GTK_TYPE_LABEL, "label", note, "wrap", TRUE, "xalign",
                                              0.0, "max-width-chars", 44, "css-classes",
                                              (const char *[]){ "detail", NULL }, NULL));
}

static void
fill (SkPortPanel *self, const SkVoyage *voyage)
{
  g_autofree char *name = sk_story_name_port (voyage->system, voyage->log.port);
  g_autofree char *credits = sk_story_format_credits (voyage->log.credits);
  g_autofree char *hint = sk_hints_explain_menu ();

  gtk_label_set_text (self->title, name);
  gtk_label_set_text (self->credits_label, credits);
  gtk_label_set_text (self->hint, hint);
  /* A new box, as GTK 4.8 goes on thinking that one it has seen empty holds nothing that wraps. */
  self->rows = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, ROW_SPACING));
  show_page (self, voyage, sk_menu_get_page (voyage->cursor));
  for (SkOffer offer = 0; offer < SK_N_OFFERS; offer++)
    {
      self->buttons[offer] = NULL;
      if (sk_menu_get_page (offer) != self->page || !sk_menu_is_listed (voyage, offer))
        continue;
      self->buttons[offer] = sk_offer_row_new (voyage, offer);
      g_signal_connect_swapped (self->buttons[offer], "clicked", G_CALLBACK (on_clicked), self);
      gtk_box_append (self->rows, self->buttons[offer]);
    }
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (self->rows));
}

static int
measure_height (GtkWidget *widget, int width)
{
  int least;
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, least), &height, NULL, NULL,
                      NULL);
  return height;
}

/* In a small window the menu scrolls, but no further than it must: a row stays under the pointer
 * that has clicked it. The rows are measured, as they may not have been laid out yet. */
static void
scroll_to_cursor (SkPortPanel *self)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  GtkWidget *row = self->buttons[self->cursor];
  int width = gtk_widget_get_width (GTK_WIDGET (self->scroller));
  int top = 0;

  if (row == NULL || width == 0)
    return;

  for (GtkWidget *above = gtk_widget_get_prev_sibling (row); above != NULL;
       above = gtk_widget_get_prev_sibling (above))
    top += measure_height (above, width) + ROW_SPACING;
  gtk_adjustment_clamp_page (adjustment, top - PEEK, top + measure_height (row, width) + PEEK);
}

static void
move_cursor (SkPortPanel *self, SkOffer cursor)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (self->buttons[self->cursor] != NULL)
    gtk_widget_remove_css_class (self->buttons[self->cursor], "cursor");
  self->cursor = cursor;
  if (self->buttons[cursor] == NULL)
    return;

  gtk_widget_add_css_class (self->buttons[cursor], "cursor");
  scroll_to_cursor (self);
  if (focus != NULL)
    sk_compat_announce (focus, sk_offer_row_get_speech (self->buttons[cursor]));
}

void
sk_port_panel_show (SkPortPanel *self, const SkVoyage *voyage)
{
  gboolean is_new = !gtk_widget_get_visible (GTK_WIDGET (self)) || self->n_news != voyage->n_news
                    || self->page != sk_menu_get_page (voyage->cursor);

  gtk_widget_set_visible (GTK_WIDGET (self), voyage->screen == SK_SCREEN_PORT);
  if (voyage->screen != SK_SCREEN_PORT)
    return;

  self->n_news = voyage->n_news;
  if (is_new)
    fill (self, voyage);
  if (is_new || self->cursor != voyage->cursor)
    move_cursor (self, voyage->cursor);
}

/* A scrolled window asks for the height that its rows would have at their narrowest. */
static gboolean
place (SkPortPanel *self, GtkWidget *child, GdkRectangle *area, GtkWidget *overlay)
{
  int width = gtk_widget_get_width (overlay);
  int height = gtk_widget_get_height (overlay);
  int least;
  int line;

  if (child != GTK_WIDGET (self) || self->rows == NULL)
    return FALSE;

  gtk_widget_measure (GTK_WIDGET (self->credits_label), GTK_ORIENTATION_VERTICAL, -1, &line, NULL,
                      NULL, NULL);
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  area->width = MAX (least, MIN (width, FRAME_WIDTH + WIDTH_IN_LINES * line));
  least = measure_height (child, area->width);
  area->height = least + measure_height (GTK_WIDGET (self->rows), area->width - FRAME_WIDTH);
  area->height = MAX (least, MIN (height, area->height));
  area->x = width - area->width;
  area->y = 0;
  return TRUE;
}

static void
on_parent_changed (SkPortPanel *self)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));

  if (GTK_IS_OVERLAY (parent))
    g_signal_connect_object (parent, "get-child-position", G_CALLBACK (place), self,
                             G_CONNECT_SWAPPED);
}

static void
sk_port_panel_class_init (SkPortPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", SK_TYPE_PORT_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  page_chosen_signal = g_signal_new ("page-chosen", SK_TYPE_PORT_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  sk_compat_add_style_sheet ("/games/skirmish/voyage/style.css");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/voyage/port-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SkPortPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, SkPortPanel, tab_bar);
  gtk_widget_class_bind_template_child (widget_class, SkPortPanel, title);
  gtk_widget_class_bind_template_child (widget_class, SkPortPanel, credits_label);
  gtk_widget_class_bind_template_child (widget_class, SkPortPanel, hint);
}

static void
sk_port_panel_init (SkPortPanel *self)
{
  const char *const titles[SK_N_MENU_PAGES] = { C_ ("harbour", "Port"), _ ("Jobs"), _ ("Market") };

  gtk_widget_init_template (GTK_WIDGET (self));
  /* The rules turn the pages, and to them Right is always the next. */
  gtk_widget_set_direction (GTK_WIDGET (self->tab_bar), GTK_TEXT_DIR_LTR);
  for (SkMenuPage page = 0; page < SK_N_MENU_PAGES; page++)
    {
      self->tabs[page] = g_object_new (GTK_TYPE_BUTTON, "label", titles[page], "hexpand", TRUE,
                                       "focusable", FALSE, "focus-on-click", FALSE, NULL);
      g_signal_connect_swapped (self->tabs[page], "clicked", G_CALLBACK (on_tab_clicked), self);
      gtk_box_append (self->tab_bar, self->tabs[page]);
    }
  g_signal_connect (self, "notify::parent", G_CALLBACK (on_parent_changed), NULL);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (scroll_to_cursor), self, G_CONNECT_SWAPPED);
}
