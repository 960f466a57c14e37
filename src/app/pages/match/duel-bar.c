/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/match/duel-bar.h"

#include "app/pages/cup/cells.h"
#include "core/text.h"

#include <glib/gi18n.h>

struct _SkDuelBar
{
  GtkBox parent_instance;

  GtkLabel *names[2];
  GtkLabel *scores[2];
  GtkLabel *clock;
};

G_DEFINE_FINAL_TYPE (SkDuelBar, sk_duel_bar, GTK_TYPE_BOX)

static char *
describe_clock (const SkDuelEvent *duel)
{
  const int *scores = duel->scores;

  if (duel->seconds != 0)
    return duel->seconds > 0 ? sk_text_format_time (duel->seconds) : g_strdup ("");
  if (!duel->is_rival_done)
    return g_strdup (_ ("Waiting…"));
  if (scores[0] == scores[1])
    return g_strdup (_ ("Draw"));
  return g_strdup (scores[0] > scores[1] ? _ ("Duel Won") : _ ("Duel Lost"));
}

void
sk_duel_bar_show (SkDuelBar *self, const char *name, const SkDuelEvent *duel)
{
  const int *scores = duel->scores;
  g_autofree char *clock = describe_clock (duel);

  gtk_label_set_text (self->names[0], name);
  gtk_label_set_text (self->names[1], duel->rival);
  gtk_label_set_text (self->clock, clock);
  for (int side = 0; side < 2; side++)
    {
      g_autofree char *text = g_strdup_printf ("%d", scores[side]);

      gtk_label_set_text (self->scores[side], text);
      if (scores[side] > scores[1 - side])
        gtk_widget_add_css_class (GTK_WIDGET (self->scores[side]), "gold");
      else
        gtk_widget_remove_css_class (GTK_WIDGET (self->scores[side]), "gold");
    }
}

static void
sk_duel_bar_class_init (SkDuelBarClass *klass)
{
}

static GtkLabel *
add_name (GtkWidget *bar, double xalign)
{
  GtkWidget *label = sk_cup_add_cell (bar, NULL, "name", 0);

  /* Equally narrow by nature, so that the clock stays in the middle. */
  g_object_set (label, "hexpand", TRUE, "xalign", xalign, "max-width-chars", 1, NULL);
  return GTK_LABEL (label);
}

static void
sk_duel_bar_init (SkDuelBar *self)
{
  GtkWidget *bar = GTK_WIDGET (self);

  g_object_set (self, "spacing", 8, "visible", FALSE, NULL);
  gtk_widget_add_css_class (bar, "duel-bar");
  self->names[0] = add_name (bar, 1);
  self->scores[0] = GTK_LABEL (sk_cup_add_cell (bar, NULL, "score", 4));
  self->clock = GTK_LABEL (sk_cup_add_cell (bar, NULL, "clock", 5));
  self->scores[1] = GTK_LABEL (sk_cup_add_cell (bar, NULL, "score", 4));
  self->names[1] = add_name (bar, 0);
}
