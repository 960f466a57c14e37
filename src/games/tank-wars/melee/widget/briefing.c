/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/widget/briefing.h"

#include "games/tank-wars/melee/art/items.h"
#include "games/tank-wars/melee/game.h"
#include "games/tank-wars/melee/widget/ui.h"
#include "playfield/action/key-guide.h"
#include "playfield/canvas/canvas.h"

#include <glib/gi18n.h>

#define TOKEN_SIZE 28

struct _SkMeleeBriefing
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *summary;
  GtkGrid *pickups;
  AdwBin *keys;

  GtkWidget *shield;
};

G_DEFINE_FINAL_TYPE (SkMeleeBriefing, sk_melee_briefing, ADW_TYPE_BIN)

void
sk_melee_briefing_begin (SkMeleeBriefing *self, const SkSeating *seating)
{
  const SkMode *mode = seating->setup.mode;
  GtkWidget *guide = sk_key_guide_new (&sk_tank_melee_ui, 1);

  gtk_label_set_text (self->title, _ (mode->title));
  gtk_label_set_text (self->summary, _ (mode->summary));
  gtk_widget_set_visible (self->shield, mode != &sk_tank_melee_game.modes[SK_MELEE_LAST_TANK]);
  sk_key_guide_set_seat (SK_KEY_GUIDE (guide), seating, SK_NO_SEAT);
  adw_bin_set_child (self->keys, guide);
  gtk_widget_set_visible (GTK_WIDGET (self->keys), sk_seating_count_here (seating) > 0);
}

static void
draw_token (SkDrawing *drawing, gpointer user_data)
{
  SkVector middle = { sk_drawing_get_width (drawing) / 2.0, sk_drawing_get_height (drawing) / 2.0 };

  sk_melee_pickup_draw_token (drawing, GPOINTER_TO_INT (user_data), middle, TOKEN_SIZE / 2.0);
}

static GtkWidget *
create_legend (SkPickup pickup)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  SkCanvas *token =
      g_object_new (SK_TYPE_CANVAS, "content-width", TOKEN_SIZE, "content-height", TOKEN_SIZE,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  sk_canvas_set_draw_func (token, draw_token, GINT_TO_POINTER (pickup));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (token));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", sk_melee_pickup_get_title (pickup), "wrap",
                                TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL));
  return box;
}

static void
sk_melee_briefing_class_init (SkMeleeBriefingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/tank-wars/melee/briefing.ui");
  gtk_widget_class_bind_template_child (widget_class, SkMeleeBriefing, title);
  gtk_widget_class_bind_template_child (widget_class, SkMeleeBriefing, summary);
  gtk_widget_class_bind_template_child (widget_class, SkMeleeBriefing, pickups);
  gtk_widget_class_bind_template_child (widget_class, SkMeleeBriefing, keys);
}

static void
sk_melee_briefing_init (SkMeleeBriefing *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (SkPickup pickup = SK_PICKUP_MINES; pickup < SK_N_PICKUPS; pickup++)
    {
      GtkWidget *legend = create_legend (pickup);
      int index = (int) pickup - SK_PICKUP_MINES;

      gtk_grid_attach (self->pickups, legend, index % 2, index / 2, 1, 1);
      if (pickup == SK_PICKUP_SHIELD)
        self->shield = legend;
    }
}
