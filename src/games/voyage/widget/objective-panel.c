/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/widget/objective-panel.h"

#include "games/voyage/story.h"
#include "games/voyage/widget/hints.h"

/* Advice stands for at least this long, so that it can be read. */
#define ADVICE_TICKS 20
/* In less width than this, the panel and the on-screen controls would overlap. */
#define ROOMY_WIDTH 900
/* In less than this, it does not fit between the gauges and the radar either. */
#define NARROW_WIDTH 720
#define GAUGES_HEIGHT 110

struct _SkObjectivePanel
{
  GtkBox parent_instance;

  GtkLabel *objective;
  GtkLabel *advice_label;

  SkAdvice advice;
  int advice_tick;
  int waypoint;
};

G_DEFINE_FINAL_TYPE (SkObjectivePanel, sk_objective_panel, GTK_TYPE_BOX)

void
sk_objective_panel_place (SkObjectivePanel *self, const SkVoyage *voyage, int width,
                          gboolean uses_touch)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean dodges = uses_touch && width < ROOMY_WIDTH && voyage->screen != SK_SCREEN_MAP;

  gtk_widget_set_visible (widget,
                          voyage->screen != SK_SCREEN_PORT && voyage->flight <= SK_FLIGHT_LANDED);
  gtk_widget_set_valign (widget, dodges ? GTK_ALIGN_START : GTK_ALIGN_END);
  gtk_widget_set_margin_top (widget, dodges && width < NARROW_WIDTH ? GAUGES_HEIGHT : 0);
}

void
sk_objective_panel_show (SkObjectivePanel *self, const SkVoyage *voyage, gboolean uses_touch,
                         gboolean is_new)
{
  g_autofree char *objective = sk_story_describe_objective (voyage);
  g_autofree char *text = NULL;
  SkAdvice advice = sk_coach_advise (voyage);

  if (!g_str_equal (gtk_label_get_text (self->objective), objective))
    gtk_label_set_text (self->objective, objective);
  if (!is_new && voyage->waypoint == self->waypoint
      && (advice == self->advice || voyage->sector.tick - self->advice_tick < ADVICE_TICKS))
    return;

  text = voyage->screen == SK_SCREEN_MAP ? sk_hints_explain_map (voyage)
                                         : sk_hints_word_advice (advice, uses_touch);
  self->advice = advice;
  self->advice_tick = voyage->sector.tick;
  self->waypoint = voyage->waypoint;
  gtk_label_set_text (self->advice_label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->advice_label), text != NULL);
}

static void
sk_objective_panel_class_init (SkObjectivePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/voyage/objective-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SkObjectivePanel, objective);
  gtk_widget_class_bind_template_child (widget_class, SkObjectivePanel, advice_label);
}

static void
sk_objective_panel_init (SkObjectivePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
