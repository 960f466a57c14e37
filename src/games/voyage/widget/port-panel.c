/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/widget/port-panel.h"

#include "games/voyage/career.h"
#include "games/voyage/story.h"
#include "games/voyage/widget/hints.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

/* Its margins and padding, side to side. */
#define FRAME_WIDTH 44

struct _SkPortPanel
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkLabel *title;
  GtkLabel *credits_label;
  GtkLabel *hint;
  GtkBox *rows;

  GtkWidget *buttons[SK_N_OFFERS];
  int n_news;
  SkOffer cursor;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (SkPortPanel, sk_port_panel, ADW_TYPE_BIN)

static void
on_clicked (SkPortPanel *self, GtkWidget *button)
{
  for (int offer = 0; offer < SK_N_OFFERS; offer++)
    if (self->buttons[offer] == button)
      g_signal_emit (self, chosen_signal, 0, offer);
}

static void
add_label (GtkWidget *box, const char *text, const char *style, gboolean wraps)
{
  if (text != NULL)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", wraps, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand", wraps,
                                  "max-width-chars", 44, "css-classes",
                                  (const char *[]){ style, NULL }, NULL));
}

static GtkWidget *
create_row (const char *title, const char *price, const char *story, const char *detail)
{
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  GtkWidget *headline = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", lines, "focusable", FALSE,
                                    "focus-on-click", FALSE, NULL);
  g_autofree char *description = g_strjoin (" ", price != NULL ? price : "", detail, story, NULL);

  add_label (headline, title, "heading", TRUE);
  add_label (headline, price, "price", FALSE);
  gtk_box_append (GTK_BOX (lines), headline);
  add_label (lines, story, "story", TRUE);
  add_label (lines, detail, "detail", TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  g_object_set_data_full (G_OBJECT (button), "speech", g_strjoin (". ", title, description, NULL),
                          g_free);
  return button;
}

static GtkWidget *
create_job_row (const SkVoyage *voyage, gboolean is_chapter)
{
  const SkLogbook *log = &voyage->log;
  SkJob job = is_chapter ? sk_job_for_chapter (voyage->system, log->chapter)
                         : sk_job_for_port (voyage->system, log->port, log->n_jobs_done);
  g_autofree char *pay = g_strdup_printf ("+%d", job.pay);
  g_autofree char *detail = sk_story_describe_job (voyage->system, &job);
  g_autofree char *title = NULL;

  if (!is_chapter)
    return create_row (_ ("Odd Job"), pay, NULL, detail);

  title = g_strdup_printf (_ ("Quest %d: %s"), log->chapter + 1, sk_story_get_title (log->chapter));
  return create_row (title, pay, sk_story_get_briefing (log->chapter), detail);
}

static GtkWidget *
create_upgrade_row (const SkVoyage *voyage, SkUpgrade upgrade)
{
  static const char *const texts[SK_N_UPGRADES][2] = {
    [SK_UPGRADE_ENGINE] = { N_ ("Engine, Mark %d"),
                            N_ ("More thrust, for heavy loads and worlds") },
    [SK_UPGRADE_TANK] = { N_ ("Tank, Mark %d"), N_ ("More fuel between ports") },
    [SK_UPGRADE_LASER] = { N_ ("Laser, Mark %d"), N_ ("Rapid fire, then two beams, then three") },
    [SK_UPGRADE_SHIELD] = { N_ ("Shield, Mark %d"),
                            N_ ("Takes two more hits, and mends in flight") },
  };
  int price = sk_career_get_price (voyage, upgrade);
  g_autofree char *mark =
      g_strdup_printf ("%d", voyage->log.upgrades[upgrade] + (price > 0 ? 2 : 1));
  g_autoptr (GString) title = g_string_new (_ (texts[upgrade][0]));
  g_autofree char *cost = price > 0 ? g_strdup_printf ("−%d", price) : g_strdup (_ ("Fitted"));
  GtkWidget *row;

  g_string_replace (title, "%d", mark, 1);
  row = create_row (title->str, cost, NULL, _ (texts[upgrade][1]));
  if (price == 0 || price > voyage->log.credits)
    gtk_widget_add_css_class (row, "out-of-reach");
  return row;
}

static GtkWidget *
create_offer (const SkVoyage *voyage, SkOffer offer)
{
  g_autofree char *objective = sk_story_describe_objective (voyage);

  if (offer == SK_OFFER_LAUNCH)
    return create_row (_ ("Launch"), NULL, NULL,
                       voyage->job.kind != SK_JOB_NONE ? objective : NULL);
  if (offer >= SK_OFFER_UPGRADE)
    return create_upgrade_row (voyage, (SkUpgrade) (offer - SK_OFFER_UPGRADE));
  return create_job_row (voyage, offer == SK_OFFER_CHAPTER);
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
  self->rows = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  for (SkOffer offer = 0; offer < SK_N_OFFERS; offer++)
    {
      self->buttons[offer] = NULL;
      if (!sk_career_is_listed (voyage, offer))
        continue;
      self->buttons[offer] = create_offer (voyage, offer);
      g_signal_connect_swapped (self->buttons[offer], "clicked", G_CALLBACK (on_clicked), self);
      gtk_box_append (self->rows, self->buttons[offer]);
    }
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (self->rows));
}

/* In a small window the menu scrolls, in step with the cursor. */
static void
scroll_to_cursor (SkPortPanel *self)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  double range = gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_page_size (adjustment);

  gtk_adjustment_set_value (adjustment, range * self->cursor / SK_OFFER_LAUNCH);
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
    sk_compat_announce (focus, g_object_get_data (G_OBJECT (self->buttons[cursor]), "speech"));
}

void
sk_port_panel_show (SkPortPanel *self, const SkVoyage *voyage)
{
  gboolean is_new = !gtk_widget_get_visible (GTK_WIDGET (self)) || self->n_news != voyage->n_news;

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
  int natural;
  int rows_height;

  if (child != GTK_WIDGET (self) || self->rows == NULL)
    return FALSE;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  area->width = MAX (least, MIN (width, natural));
  gtk_widget_measure (GTK_WIDGET (self->rows), GTK_ORIENTATION_VERTICAL,
                      MAX (area->width - FRAME_WIDTH, least), &rows_height, NULL, NULL, NULL);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, area->width, &least, NULL, NULL, NULL);
  area->height = MAX (least, MIN (height, least + rows_height));
  area->x = width - area->width;
  area->y = (height - area->height) / 2;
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
  sk_compat_add_style_sheet ("/games/skirmish/voyage/style.css");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/voyage/port-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SkPortPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, SkPortPanel, title);
  gtk_widget_class_bind_template_child (widget_class, SkPortPanel, credits_label);
  gtk_widget_class_bind_template_child (widget_class, SkPortPanel, hint);
}

static void
sk_port_panel_init (SkPortPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "notify::parent", G_CALLBACK (on_parent_changed), NULL);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (scroll_to_cursor), self, G_CONNECT_SWAPPED);
}
