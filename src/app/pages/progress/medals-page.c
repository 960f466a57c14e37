/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/progress/medals-page.h"

#include "app/pages/progress/medal-art.h"
#include "app/pages/progress/wording.h"
#include "app/widgets/columns.h"
#include "app/widgets/parts.h"
#include "core/object.h"
#include "games/games.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

struct _SkMedalsPage
{
  SkPage parent_instance;

  GtkBox *content;
  int n_earned;
};

G_DEFINE_FINAL_TYPE (SkMedalsPage, sk_medals_page, SK_TYPE_PAGE)

/* It takes the focus, so that keys and gamepads can go through the page. */
static GtkWidget *
create_card (const SkMedal *medal, const SkResult *result)
{
  GtkWidget *card = g_object_new (GTK_TYPE_BOX, "spacing", 12, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_GROUP, "focusable", TRUE, NULL);
  GtkBox *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  GtkWidget *task = sk_label_new (_ (medal->task), "task");
  g_autofree char *date = result != NULL ? sk_progress_format_date (result->finished_at) : NULL;
  /* Translators: %s is a date. */
  g_autofree char *state = date != NULL ? g_strdup_printf (_ ("Earned on %s"), date) : NULL;
  g_autofree char *description = g_strjoin (" ", _ (medal->task), state, NULL);

  gtk_label_set_max_width_chars (GTK_LABEL (task), 24);
  gtk_box_append (texts, sk_label_new (_ (medal->title), "heading"));
  gtk_box_append (texts, task);
  if (result != NULL)
    gtk_box_append (texts, sk_label_new (state, "small-print"));
  gtk_box_append (GTK_BOX (card), sk_medal_picture_new (medal, result != NULL, 76));
  gtk_box_append (GTK_BOX (card), GTK_WIDGET (texts));
  gtk_widget_add_css_class (card, "medal");
  gtk_widget_add_css_class (card, result != NULL ? "earned" : "locked");
  sk_widget_set_name (card, _ (medal->title));
  sk_compat_set_description (card, description);
  return card;
}

static SkColumns *
add_section (SkMedalsPage *self, const char *id)
{
  const SkGame *game = sk_game_find (sk_games, id, NULL);
  GtkWidget *title = sk_label_new (game != NULL ? _ (game->title) : _ ("Party Cup"), "title-4");
  SkColumns *cards = sk_columns_new (260, 3, 10);

  gtk_widget_set_margin_top (title, 12);
  gtk_box_append (self->content, title);
  gtk_box_append (self->content, GTK_WIDGET (cards));
  return cards;
}

static void
add_summary (SkMedalsPage *self)
{
  g_autofree char *count = sk_progress_describe_medals (self->n_earned);
  GtkWidget *bar =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", (double) self->n_earned / sk_n_medals, NULL);

  sk_widget_set_name (bar, count);
  gtk_box_append (self->content, sk_label_new (count, "title-2"));
  gtk_box_append (self->content, bar);
  gtk_box_append (self->content,
                  sk_label_new (_ ("A person counts as a Normal rival. A game that was slowed, "
                                   "helped or won by default earns nothing."),
                                "small-print"));
}

static void
update (SkMedalsPage *self, SkStore *store)
{
  g_autoptr (GPtrArray) history = sk_store_list_history (store);
  int n_earned = sk_medals_count (history);
  SkColumns *cards = NULL;

  if (n_earned == self->n_earned)
    return;

  self->n_earned = n_earned;
  sk_widget_empty (GTK_WIDGET (self->content));
  add_summary (self);
  for (const SkMedal *medal = sk_medals; medal < sk_medals + sk_n_medals; medal++)
    {
      if (cards == NULL || !g_str_equal (medal->goal.game, medal[-1].goal.game))
        cards = add_section (self, medal->goal.game);
      sk_columns_append (cards, create_card (medal, sk_medal_find_result (medal, history)));
    }
}

static void
sk_medals_page_class_init (SkMedalsPageClass *klass)
{
}

static void
sk_medals_page_init (SkMedalsPage *self)
{
  self->n_earned = -1;
  self->content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  g_object_set (self, "title", _ ("Medals"), "child",
                sk_scrolled_column_new (GTK_WIDGET (self->content), 1000), NULL);
}

SkPage *
sk_medals_page_new (SkStore *store)
{
  SkMedalsPage *self = g_object_new (SK_TYPE_MEDALS_PAGE, NULL);

  sk_signal_follow (store, "changed", update, self);
  update (self, store);
  return SK_PAGE (self);
}
