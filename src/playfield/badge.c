/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/badge.h"

#define SMALLEST_SIZE 24

struct _SkBadge
{
  GtkWidget parent_instance;

  int seat;
  int team;
};

enum
{
  PROP_SEAT = 1,
  PROP_TEAM,
  N_PROPS,
};

G_DEFINE_FINAL_TYPE (SkBadge, sk_badge, GTK_TYPE_WIDGET)

static void
update_label (SkBadge *self)
{
  const char *team = self->team != SK_NO_TEAM ? sk_team_get_name (self->team) : NULL;
  g_autofree char *label = g_strjoin (", ", sk_emblem_get_name (self->seat), team, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void
sk_badge_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SkBadge *self = SK_BADGE (object);

  g_value_set_int (value, id == PROP_SEAT ? self->seat : self->team);
}

static void
sk_badge_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SkBadge *self = SK_BADGE (object);

  if (id == PROP_SEAT)
    self->seat = g_value_get_int (value);
  else
    self->team = g_value_get_int (value);
  update_label (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
sk_badge_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = SMALLEST_SIZE;
}

static void
sk_badge_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SkBadge *self = SK_BADGE (widget);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  g_autoptr (cairo_t) cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  sk_paint_badge (cr, self->seat, sk_seat_get_color_in_team (self->seat, self->team),
                  sk_vector (width / 2, height / 2), MIN (width, height) / 2);
}

static void
sk_badge_class_init (SkBadgeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_SEAT] = g_param_spec_int ("seat", NULL, NULL, 0, SK_MAX_SEATS - 1, 0, flags),
    [PROP_TEAM] =
        g_param_spec_int ("team", NULL, NULL, SK_NO_TEAM, SK_MAX_TEAMS - 1, SK_NO_TEAM, flags),
  };

  object_class->get_property = sk_badge_get_property;
  object_class->set_property = sk_badge_set_property;
  widget_class->measure = sk_badge_measure;
  widget_class->snapshot = sk_badge_snapshot;
  g_object_class_install_properties (object_class, N_PROPS, properties);
  gtk_widget_class_set_css_name (widget_class, "badge");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sk_badge_init (SkBadge *self)
{
}

GtkWidget *
sk_badge_new (int seat, int team)
{
  return g_object_new (SK_TYPE_BADGE, "seat", seat, "team", team, NULL);
}
