/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/grid-view.h"

typedef struct
{
  int cursor;
  gboolean is_thumbnail;
  gboolean is_hovered;
  /* The cell of a press that has not become a drag, or SK_NO_CELL. */
  int pressed;
  gboolean ignores_press;
  /* Enter or Space is down. Its auto-repeat must not fire again. */
  gboolean is_key_down;
} SkGridViewPrivate;

enum
{
  SIGNAL_CURSOR_MOVED,
  SIGNAL_DRAGGED,
  SIGNAL_ACTIVATED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SkGridView, sk_grid_view, SK_TYPE_CANVAS)

static SkGridViewPrivate *
get_private (SkGridView *self)
{
  return sk_grid_view_get_instance_private (self);
}

static SkGrid
get_grid (SkGridView *self)
{
  return SK_GRID_VIEW_GET_CLASS (self)->get_grid (self);
}

static int
find_nearest_cell (SkGridView *self, double x, double y)
{
  SkGrid grid = get_grid (self);
  int column = CLAMP (floor ((x - grid.origin.x) / grid.pitch), 0, grid.side - 1);
  int row = CLAMP (floor ((y - grid.origin.y) / grid.pitch), 0, grid.side - 1);

  return row * grid.side + column;
}

static int
find_cell (SkGridView *self, double x, double y)
{
  SkGrid grid = get_grid (self);
  double size = grid.pitch * grid.side;

  if (x < grid.origin.x || y < grid.origin.y || x >= grid.origin.x + size
      || y >= grid.origin.y + size)
    return SK_NO_CELL;
  return find_nearest_cell (self, x, y);
}

static void
set_hovered (SkGridView *self, gboolean is_hovered)
{
  SkGridViewPrivate *priv = get_private (self);

  if (priv->is_hovered != is_hovered)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  priv->is_hovered = is_hovered;
}

static void
on_motion (SkGridView *self, double x, double y, GtkEventController *controller)
{
  SkGridViewPrivate *priv = get_private (self);
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  int cell = find_cell (self, x, y);

  /* GTK makes up a motion after each layout, which must not take the cursor from the keys. */
  if (event != NULL && gdk_event_get_time (event) == GDK_CURRENT_TIME)
    return;

  set_hovered (self, cell != SK_NO_CELL);
  if (cell != SK_NO_CELL && priv->pressed == SK_NO_CELL && !priv->is_thumbnail)
    sk_grid_view_set_cursor (self, cell);
}

static void
on_leave (SkGridView *self)
{
  set_hovered (self, FALSE);
}

static void
on_drag_begin (SkGridView *self, double x, double y)
{
  SkGridViewPrivate *priv = get_private (self);

  priv->pressed = priv->is_thumbnail ? SK_NO_CELL : find_cell (self, x, y);
  priv->ignores_press = priv->pressed == SK_NO_CELL;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!priv->ignores_press)
    sk_grid_view_set_cursor (self, priv->pressed);
}

static void
on_drag_update (SkGridView *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  SkGridViewPrivate *priv = get_private (self);
  double x = 0;
  double y = 0;
  int cell;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  cell = find_nearest_cell (self, x + offset_x, y + offset_y);
  if (priv->ignores_press || cell == priv->pressed)
    return;

  if (priv->pressed != SK_NO_CELL)
    g_signal_emit (self, signals[SIGNAL_DRAGGED], 0, priv->pressed);
  priv->pressed = SK_NO_CELL;
  sk_grid_view_set_cursor (self, cell);
}

static void
on_drag_end (SkGridView *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  SkGridViewPrivate *priv = get_private (self);
  double x = 0;
  double y = 0;

  on_drag_update (self, offset_x, offset_y, gesture);
  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  priv->pressed = SK_NO_CELL;
  if (!priv->ignores_press)
    g_signal_emit (self, signals[SIGNAL_ACTIVATED], 0,
                   find_cell (self, x + offset_x, y + offset_y));
}

/* GTK ends a drag that it cancels, and that must not fire a shot. */
static void
on_drag_cancel (SkGridView *self)
{
  SkGridViewPrivate *priv = get_private (self);

  if (!priv->ignores_press && priv->pressed == SK_NO_CELL)
    g_signal_emit (self, signals[SIGNAL_ACTIVATED], 0, SK_NO_CELL);
  priv->ignores_press = TRUE;
}

static gboolean
step_cursor (SkGridView *self, int columns, int rows)
{
  SkGrid grid = get_grid (self);

  sk_grid_view_set_cursor (self, sk_grid_step (&grid, get_private (self)->cursor, columns, rows));
  return GDK_EVENT_STOP;
}

static gboolean
activate_by_key (SkGridView *self)
{
  SkGridViewPrivate *priv = get_private (self);
  gboolean is_repeat = priv->is_key_down;

  priv->is_key_down = TRUE;
  if (!is_repeat)
    g_signal_emit (self, signals[SIGNAL_ACTIVATED], 0, sk_grid_view_get_cursor (self));
  return GDK_EVENT_STOP;
}

static void
on_key_released (SkGridView *self)
{
  get_private (self)->is_key_down = FALSE;
}

static void
on_focus_changed (SkGridView *self)
{
  get_private (self)->is_key_down = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_key_pressed (SkGridView *self, guint keyval, guint keycode, GdkModifierType state)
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
      return step_cursor (self, -get_grid (self).side, 0);
    case GDK_KEY_End:
      return step_cursor (self, get_grid (self).side, 0);
    case GDK_KEY_Page_Up:
      return step_cursor (self, 0, -get_grid (self).side);
    case GDK_KEY_Page_Down:
      return step_cursor (self, 0, get_grid (self).side);
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_space:
      return activate_by_key (self);
    default:
      return GDK_EVENT_PROPAGATE;
    }
}

static void
sk_grid_view_class_init (SkGridViewClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  signals[SIGNAL_CURSOR_MOVED] =
      g_signal_new ("cursor-moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_DRAGGED] = g_signal_new ("dragged", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_ACTIVATED] = g_signal_new ("activated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                            NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
sk_grid_view_init (SkGridView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  get_private (self)->pressed = SK_NO_CELL;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (on_focus_changed), NULL);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

int
sk_grid_view_get_cursor (SkGridView *self)
{
  return get_private (self)->cursor;
}

void
sk_grid_view_set_cursor (SkGridView *self, int cell)
{
  int side = get_grid (self).side;

  cell = CLAMP (cell, 0, side * side - 1);
  if (cell == get_private (self)->cursor)
    return;

  get_private (self)->cursor = cell;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, signals[SIGNAL_CURSOR_MOVED], 0);
}

void
sk_grid_view_reset_cursor (SkGridView *self)
{
  get_private (self)->cursor = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
sk_grid_view_shows_cursor (SkGridView *self)
{
  SkGridViewPrivate *priv = get_private (self);

  return !priv->is_thumbnail && (priv->is_hovered || gtk_widget_is_focus (GTK_WIDGET (self)));
}

void
sk_grid_view_set_thumbnail (SkGridView *self, gboolean is_thumbnail)
{
  get_private (self)->is_thumbnail = is_thumbnail;
}
