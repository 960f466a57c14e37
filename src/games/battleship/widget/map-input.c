/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/widget/map-input.h"

static int
find_nearest_cell (SkMapInput *self, double x, double y)
{
  SkGrid grid = sk_map_get_grid (self->map);
  int column = CLAMP (floor ((x - grid.origin.x) / grid.pitch), 0, grid.side - 1);
  int row = CLAMP (floor ((y - grid.origin.y) / grid.pitch), 0, grid.side - 1);

  return row * grid.side + column;
}

static int
find_cell (SkMapInput *self, double x, double y)
{
  SkGrid grid = sk_map_get_grid (self->map);
  double size = grid.pitch * grid.side;

  if (x < grid.origin.x || y < grid.origin.y || x >= grid.origin.x + size
      || y >= grid.origin.y + size)
    return SK_NO_CELL;
  return find_nearest_cell (self, x, y);
}

static void
set_hovered (SkMapInput *self, gboolean is_hovered)
{
  if (self->is_hovered != is_hovered)
    gtk_widget_queue_draw (GTK_WIDGET (self->map));
  self->is_hovered = is_hovered;
}

static void
on_motion (SkMapInput *self, double x, double y, GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  int cell = find_cell (self, x, y);

  /* GTK makes up a motion after each layout, which must not take the cursor from the keys. */
  if (event != NULL && gdk_event_get_time (event) == GDK_CURRENT_TIME)
    return;

  set_hovered (self, cell != SK_NO_CELL);
  if (cell != SK_NO_CELL && self->pressed == SK_NO_CELL && !self->is_thumbnail)
    sk_map_set_cursor (self->map, cell);
}

static void
on_leave (SkMapInput *self)
{
  set_hovered (self, FALSE);
}

static void
on_drag_begin (SkMapInput *self, double x, double y)
{
  self->pressed = self->is_thumbnail ? SK_NO_CELL : find_cell (self, x, y);
  self->ignores_press = self->pressed == SK_NO_CELL;
  gtk_widget_grab_focus (GTK_WIDGET (self->map));
  if (!self->ignores_press)
    sk_map_set_cursor (self->map, self->pressed);
}

static void
on_drag_update (SkMapInput *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  double x = 0;
  double y = 0;
  int cell;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  cell = find_nearest_cell (self, x + offset_x, y + offset_y);
  if (self->ignores_press || cell == self->pressed)
    return;

  if (self->pressed != SK_NO_CELL)
    g_signal_emit_by_name (self->map, "dragged", self->pressed);
  self->pressed = SK_NO_CELL;
  sk_map_set_cursor (self->map, cell);
}

static void
on_drag_end (SkMapInput *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  double x = 0;
  double y = 0;

  on_drag_update (self, offset_x, offset_y, gesture);
  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  self->pressed = SK_NO_CELL;
  if (!self->ignores_press)
    g_signal_emit_by_name (self->map, "activated", find_cell (self, x + offset_x, y + offset_y));
}

/* GTK ends a drag that it cancels, and that must not fire a shot. */
static void
on_drag_cancel (SkMapInput *self)
{
  if (!self->ignores_press && self->pressed == SK_NO_CELL)
    g_signal_emit_by_name (self->map, "activated", SK_NO_CELL);
  self->ignores_press = TRUE;
}

static gboolean
step_cursor (SkMapInput *self, int columns, int rows)
{
  int side = sk_map_get_board (self->map)->fleet.side;
  int column = CLAMP (sk_map_get_cursor (self->map) % side + columns, 0, side - 1);
  int row = CLAMP (sk_map_get_cursor (self->map) / side + rows, 0, side - 1);

  sk_map_set_cursor (self->map, row * side + column);
  return GDK_EVENT_STOP;
}

static gboolean
activate_by_key (SkMapInput *self)
{
  gboolean is_repeat = self->is_key_down;

  self->is_key_down = TRUE;
  if (!is_repeat)
    g_signal_emit_by_name (self->map, "activated", sk_map_get_cursor (self->map));
  return GDK_EVENT_STOP;
}

static void
on_key_released (SkMapInput *self)
{
  self->is_key_down = FALSE;
}

static void
on_focus_changed (SkMapInput *self)
{
  self->is_key_down = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
}

static gboolean
on_key_pressed (SkMapInput *self, guint keyval, guint keycode, GdkModifierType state)
{
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  switch (keyval)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return step_cursor (self, -1, 0);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return step_cursor (self, 1, 0);
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return step_cursor (self, 0, -1);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return step_cursor (self, 0, 1);
    case GDK_KEY_Home:
      return step_cursor (self, -SK_MAX_SIDE, 0);
    case GDK_KEY_End:
      return step_cursor (self, SK_MAX_SIDE, 0);
    case GDK_KEY_Page_Up:
      return step_cursor (self, 0, -SK_MAX_SIDE);
    case GDK_KEY_Page_Down:
      return step_cursor (self, 0, SK_MAX_SIDE);
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_space:
      return activate_by_key (self);
    default:
      return GDK_EVENT_PROPAGATE;
    }
}

void
sk_map_input_attach (SkMapInput *self, SkMap *map)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  *self = (SkMapInput){ .map = map, .pressed = SK_NO_CELL };
  g_signal_connect_swapped (map, "notify::has-focus", G_CALLBACK (on_focus_changed), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  gtk_widget_add_controller (GTK_WIDGET (self->map), keys);
  gtk_widget_add_controller (GTK_WIDGET (self->map), motion);
  gtk_widget_add_controller (GTK_WIDGET (self->map), GTK_EVENT_CONTROLLER (drag));
}
