/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/melee/widget/briefing.h"

#include "games/tank-wars/melee/art/enemy-art.h"
#include "games/tank-wars/melee/art/items.h"
#include "games/tank-wars/melee/game.h"
#include "games/tank-wars/melee/missions/designs.h"
#include "games/tank-wars/melee/missions/enemy.h"
#include "games/tank-wars/melee/missions/game.h"
#include "games/tank-wars/melee/missions/mission.h"
#include "games/tank-wars/melee/widget/ui.h"
#include "playfield/action/key-guide.h"
#include "playfield/canvas/canvas.h"

#include <glib/gi18n.h>

#define TOKEN_SIZE 28
#define PORTRAIT_SIZE 40

struct _SkMeleeBriefing
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *summary;
  GtkGrid *pickups;
  AdwBin *enemies;
  AdwBin *keys;

  GtkWidget *shield;
};

G_DEFINE_FINAL_TYPE (SkMeleeBriefing, sk_melee_briefing, ADW_TYPE_BIN)

static void
draw_portrait (SkDrawing *drawing, gpointer user_data)
{
  SkTankFigure figure = { .heading = -G_PI / 4, .aim = -G_PI / 4, .since_shot = -1 };
  SkVector middle = { sk_drawing_get_width (drawing) / 2.0, sk_drawing_get_height (drawing) / 2.0 };

  sk_draw_disc (drawing, middle, PORTRAIT_SIZE / 2.0, 0xc9ced8, 1);
  sk_draw_translate (drawing, middle);
  sk_draw_scale (drawing, PORTRAIT_SIZE / 2.2);
  sk_melee_enemy_draw (drawing, GPOINTER_TO_INT (user_data), &figure, 0);
}

static GtkWidget *
create_label (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

/* A small picture, and @text beside it. */
static GtkWidget *
create_legend (SkDrawFunc draw, int subject, int size, GtkWidget *text)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  SkCanvas *picture = g_object_new (SK_TYPE_CANVAS, "content-width", size, "content-height", size,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  sk_canvas_set_draw_func (picture, draw, GINT_TO_POINTER (subject));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (picture));
  gtk_box_append (GTK_BOX (box), text);
  return box;
}

static GtkWidget *
list_enemies (int index)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  for (SkMeleeEnemyKind kind = SK_ENEMY_SENTRY; kind < SK_N_MELEE_ENEMIES; kind++)
    if (sk_mission_has_enemy (index, kind))
      {
        GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                         "valign", GTK_ALIGN_CENTER, NULL);

        gtk_box_append (GTK_BOX (texts),
                        create_label (_ (sk_melee_enemy_get_model (kind)->title), "heading"));
        gtk_box_append (GTK_BOX (texts),
                        create_label (_ (sk_melee_enemy_get_model (kind)->advice), "caption"));
        gtk_box_append (GTK_BOX (list), create_legend (draw_portrait, kind, PORTRAIT_SIZE, texts));
      }
  return list;
}

void
sk_melee_briefing_begin (SkMeleeBriefing *self, const SkSeating *seating)
{
  const SkMode *mode = seating->setup.mode;
  gboolean is_mission = seating->setup.game == &sk_tank_missions_game;
  int index = seating->setup.choices[0];
  GtkWidget *guide = sk_key_guide_new (&sk_tank_melee_ui, 1);

  gtk_label_set_text (self->title, _ (is_mission ? sk_mission_choices[index].title : mode->title));
  gtk_label_set_text (self->summary,
                      _ (is_mission ? sk_mission_designs[index].idea : mode->summary));
  adw_bin_set_child (self->enemies, is_mission ? list_enemies (index) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->enemies), is_mission);
  gtk_widget_set_visible (GTK_WIDGET (self->pickups), !is_mission);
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

static void
sk_melee_briefing_class_init (SkMeleeBriefingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/tank-wars/melee/briefing.ui");
  gtk_widget_class_bind_template_child (widget_class, SkMeleeBriefing, title);
  gtk_widget_class_bind_template_child (widget_class, SkMeleeBriefing, summary);
  gtk_widget_class_bind_template_child (widget_class, SkMeleeBriefing, pickups);
  gtk_widget_class_bind_template_child (widget_class, SkMeleeBriefing, enemies);
  gtk_widget_class_bind_template_child (widget_class, SkMeleeBriefing, keys);
}

static void
sk_melee_briefing_init (SkMeleeBriefing *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (SkPickup pickup = SK_PICKUP_MINES; pickup < SK_N_PICKUPS; pickup++)
    {
      GtkWidget *legend = create_legend (draw_token, pickup, TOKEN_SIZE,
                                         create_label (sk_melee_pickup_get_title (pickup), NULL));
      int index = (int) pickup - SK_PICKUP_MINES;

      gtk_grid_attach (self->pickups, legend, index % 2, index / 2, 1, 1);
      if (pickup == SK_PICKUP_SHIELD)
        self->shield = legend;
    }
}
