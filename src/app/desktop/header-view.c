/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/desktop/header-view.h"

/* How near the top of the screen the pointer, and a finger, bring the header bar back. */
#define POINTER_EDGE 2
#define TOUCH_EDGE 24

struct _SkHeaderView
{
  AdwBin parent_instance;

  GtkOverlay *overlay;
  GtkBox *column;
  GtkWidget *header;
  gboolean points_at_header;
};

static void sk_header_view_buildable_init (GtkBuildableIface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SkHeaderView, sk_header_view, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      sk_header_view_buildable_init))

static gboolean
is_floating (SkHeaderView *self)
{
  return gtk_widget_get_parent (self->header) == GTK_WIDGET (self->overlay);
}

/* It is only made invisible, so that Tab, F10 and a gamepad still find it, and so bring it back. */
static void
update_visibility (SkHeaderView *self)
{
  gboolean has_focus = gtk_widget_get_state_flags (self->header) & GTK_STATE_FLAG_FOCUS_WITHIN;
  gboolean is_away = is_floating (self) && !self->points_at_header && !has_focus;

  gtk_widget_set_can_target (self->header, !is_away);
  (is_away ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->header, "away");
}

static gboolean
on_pointer_event (SkHeaderView *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self)));
  double edge = type == GDK_TOUCH_BEGIN ? TOUCH_EDGE : POINTER_EDGE;
  double x;
  double y;

  if (is_floating (self) && (type == GDK_MOTION_NOTIFY || type == GDK_TOUCH_BEGIN)
      && gdk_event_get_surface (event) == surface && gdk_event_get_position (event, &x, &y))
    {
      self->points_at_header =
          y <= (self->points_at_header ? gtk_widget_get_height (self->header) : edge);
      update_visibility (self);
    }
  return GDK_EVENT_PROPAGATE;
}

static void
sk_header_view_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                          const char *type)
{
  SkHeaderView *self = SK_HEADER_VIEW (buildable);

  gtk_box_append (self->column, GTK_WIDGET (child));
  if (g_strcmp0 (type, "header") != 0)
    return;

  self->header = GTK_WIDGET (child);
  gtk_widget_set_valign (self->header, GTK_ALIGN_START);
  g_signal_connect_object (child, "state-flags-changed", G_CALLBACK (update_visibility), self,
                           G_CONNECT_SWAPPED);
}

static void
sk_header_view_buildable_init (GtkBuildableIface *interface)
{
  interface->add_child = sk_header_view_add_child;
}

static void
sk_header_view_class_init (SkHeaderViewClass *klass)
{
}

static void
sk_header_view_init (SkHeaderView *self)
{
  GtkEventController *pointer = gtk_event_controller_legacy_new ();

  self->column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  self->overlay = g_object_new (GTK_TYPE_OVERLAY, "child", self->column, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->overlay));

  gtk_event_controller_set_propagation_phase (pointer, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (pointer, "event", G_CALLBACK (on_pointer_event), self);
  gtk_widget_add_controller (GTK_WIDGET (self), pointer);
}

void
sk_header_view_set_floating (SkHeaderView *self, gboolean floats)
{
  g_autoptr (GtkWidget) header = g_object_ref (self->header);

  if (floats == is_floating (self))
    return;

  if (floats)
    {
      gtk_box_remove (self->column, header);
      gtk_overlay_add_overlay (self->overlay, header);
    }
  else
    {
      gtk_overlay_remove_overlay (self->overlay, header);
      gtk_box_prepend (self->column, header);
    }
  self->points_at_header = FALSE;
  update_visibility (self);
}
