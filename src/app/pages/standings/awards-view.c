/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/standings/awards-view.h"

#include "app/pages/standings/wording.h"
#include "app/widgets/parts.h"
#include "core/object.h"

static const char *const icon_names[SK_N_AWARDS] = {
  [SK_AWARD_KILLS] = "skirmish-swords-symbolic",
  [SK_AWARD_AIM] = "skirmish-aim-symbolic",
  [SK_AWARD_STREAK] = "skirmish-flame-symbolic",
  [SK_AWARD_MATCHES] = "skirmish-repeat-symbolic",
};

static GtkWidget *
create_card (SkAwardKind kind, const SkAward *award)
{
  g_autofree char *holders = sk_award_list_holders (award);
  g_autofree char *value = sk_award_describe_value (kind, award->value);
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *labels[] = { sk_label_new (sk_award_get_title (kind), "kind"),
                          sk_label_new (holders, "holders"), sk_label_new (value, "value") };

  gtk_widget_add_css_class (card, "award");
  gtk_box_append (GTK_BOX (card), g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_names[kind],
                                                "halign", GTK_ALIGN_CENTER, "accessible-role",
                                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      g_object_set (labels[i], "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 12,
                    NULL);
      gtk_box_append (GTK_BOX (card), labels[i]);
    }
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", card, "focusable", FALSE, NULL);
}

static void
update (AdwBin *view, SkStandingsModel *model)
{
  const SkAward *awards = sk_standings_model_get (model)->awards;
  GtkFlowBox *cards = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                    "homogeneous", TRUE, "can-focus", FALSE, NULL);
  guint count = 0;

  for (SkAwardKind kind = 0; kind < SK_N_AWARDS; kind++)
    if (awards[kind].n_names > 0)
      gtk_flow_box_insert (cards, create_card (kind, &awards[kind]), (int) count++);
  gtk_flow_box_set_max_children_per_line (cards, MAX (count, 1));
  gtk_flow_box_set_min_children_per_line (cards, CLAMP (count, 1, 2));
  adw_bin_set_child (view, GTK_WIDGET (cards));
  gtk_widget_set_visible (GTK_WIDGET (view), count > 0);
}

GtkWidget *
sk_awards_view_new (SkStandingsModel *model)
{
  GtkWidget *view = adw_bin_new ();

  gtk_widget_add_css_class (view, "awards");
  sk_signal_follow (model, "changed", update, view);
  update (ADW_BIN (view), model);
  return view;
}
