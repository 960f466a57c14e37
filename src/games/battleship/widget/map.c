/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/widget/map.h"

#include "games/battleship/art/salvo.h"
#include "playfield/paint/layer.h"

struct _SkMap
{
  GtkDrawingArea parent_instance;

  SkWaters waters;
  SkMapMood mood;
  gboolean is_hostile;
  gboolean is_thumbnail;
  SkShip held;
  gboolean held_fits;

  int cursor;
  gboolean is_hovered;
  /* The cell of a press that has not become a drag, or SK_NO_CELL. */
  int pressed;
  gboolean ignores_press;
  /* Enter or Space is down. Its auto-repeat must not fire again. */
  gboolean is_key_down;

  /* The empty sea, and the sea with all that stands still on it. */
  SkLayer board;
  SkLayer still;
  SkSalvo *salvo;
  guint tick;
  gint64 frame_time;
};

enum
{
  SIGNAL_CURSOR_MOVED,
  SIGNAL_DRAGGED,
  SIGNAL_ACTIVATED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkMap, sk_map, GTK_TYPE_DRAWING_AREA)

static SkGrid
get_grid (SkMap *self)
{
  return sk_grid_fit (self->waters.fleet.side, gtk_widget_get_width (GTK_WIDGET (self)),
                      gtk_widget_get_height (GTK_WIDGET (self)));
}

static void
redraw (SkMap *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
redraw_still (SkMap *self)
{
  sk_layer_clear (&self->still);
  redraw (self);
}

static void
prepare_layers (SkMap *self, const SkGrid *grid, int width, int height)
{
  int scale_factor = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  g_autoptr (cairo_t) board = sk_layer_prepare (&self->board, width, height, scale_factor);
  g_autoptr (cairo_t) still = sk_layer_prepare (&self->still, width, height, scale_factor);

  if (board != NULL)
    sk_scene_draw_board (board, grid, self->is_hostile);
  if (still != NULL)
    {
      sk_layer_paint (&self->board, still, 0, 0);
      sk_scene_draw_waters (still, grid, &self->waters, sk_salvo_get_sinking (self->salvo));
    }
}

static void
draw_frame (SkMap *self, cairo_t *cr, const SkGrid *grid)
{
  double size = grid->pitch * grid->side;
  gboolean is_lit = self->mood == SK_MAP_AIMING || self->mood == SK_MAP_THREATENED;

  sk_path_rounded (cr, grid->origin.x, grid->origin.y, size, size, 2);
  if (self->mood == SK_MAP_VEILED)
    {
      sk_paint_color (cr, 0x061423, 0.55);
      cairo_fill_preserve (cr);
    }
  sk_paint_stroke (cr,
                   self->mood == SK_MAP_AIMING ? 0xffd257
                   : is_lit                    ? 0xff8a70
                                               : 0x4d7796,
                   1, is_lit ? 3 : 1.5);
}

static gboolean
shows_cursor (SkMap *self)
{
  if (self->held.is_placed || self->is_thumbnail || self->mood == SK_MAP_VEILED)
    return FALSE;
  return self->is_hovered || gtk_widget_is_focus (GTK_WIDGET (self));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  SkMap *self = SK_MAP (area);
  SkGrid grid = get_grid (self);
  SkVector shake = sk_salvo_get_shake (self->salvo);

  prepare_layers (self, &grid, width, height);
  cairo_translate (cr, round (shake.x), round (shake.y));
  sk_layer_paint (&self->still, cr, 0, 0);
  draw_frame (self, cr, &grid);
  if (self->held.is_placed)
    sk_scene_draw_held (cr, &grid, &self->held, self->held_fits);
  if (shows_cursor (self))
    sk_scene_draw_cursor (cr, &grid, self->cursor,
                          self->mood == SK_MAP_AIMING
                              && !sk_waters_is_shot (&self->waters, self->cursor));
  sk_salvo_draw (self->salvo, cr, &grid);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  SkMap *self = SK_MAP (widget);
  gint64 now = MAX (gdk_frame_clock_get_frame_time (clock), self->frame_time);
  int sinking = sk_salvo_get_sinking (self->salvo);

  if (!sk_salvo_advance (self->salvo, (now - self->frame_time) / (double) G_USEC_PER_SEC))
    self->tick = 0;
  self->frame_time = now;
  if (sinking != sk_salvo_get_sinking (self->salvo))
    redraw_still (self);
  redraw (self);
  return self->tick != 0;
}

static void
animate (SkMap *self)
{
  if (self->tick != 0 || !sk_paint_wants_motion ())
    return;

  self->frame_time = g_get_monotonic_time ();
  self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static int
find_nearest_cell (SkMap *self, double x, double y)
{
  SkGrid grid = get_grid (self);
  int column = CLAMP (floor ((x - grid.origin.x) / grid.pitch), 0, grid.side - 1);
  int row = CLAMP (floor ((y - grid.origin.y) / grid.pitch), 0, grid.side - 1);

  return row * grid.side + column;
}

static int
find_cell (SkMap *self, double x, double y)
{
  SkGrid grid = get_grid (self);
  double size = grid.pitch * grid.side;

  if (x < grid.origin.x || y < grid.origin.y || x >= grid.origin.x + size
      || y >= grid.origin.y + size)
    return SK_NO_CELL;
  return find_nearest_cell (self, x, y);
}

static void
set_hovered (SkMap *self, gboolean is_hovered)
{
  if (self->is_hovered != is_hovered)
    redraw (self);
  self->is_hovered = is_hovered;
}

static void
on_motion (SkMap *self, double x, double y, GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  int cell = find_cell (self, x, y);

  /* GTK makes up a motion after each layout, which must not take the cursor from the keys. */
  if (event != NULL && gdk_event_get_time (event) == GDK_CURRENT_TIME)
    return;

  set_hovered (self, cell != SK_NO_CELL);
  if (cell != SK_NO_CELL && self->pressed == SK_NO_CELL && !self->is_thumbnail)
    sk_map_set_cursor (self, cell);
}

static void
on_leave (SkMap *self)
{
  set_hovered (self, FALSE);
}

static void
on_drag_begin (SkMap *self, double x, double y)
{
  self->pressed = self->is_thumbnail ? SK_NO_CELL : find_cell (self, x, y);
  self->ignores_press = self->pressed == SK_NO_CELL;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!self->ignores_press)
    sk_map_set_cursor (self, self->pressed);
}

static void
on_drag_update (SkMap *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  double x = 0;
  double y = 0;
  int cell;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  cell = find_nearest_cell (self, x + offset_x, y + offset_y);
  if (self->ignores_press || cell == self->pressed)
    return;

  if (self->pressed != SK_NO_CELL)
    g_signal_emit (self, signals[SIGNAL_DRAGGED], 0, self->pressed);
  self->pressed = SK_NO_CELL;
  sk_map_set_cursor (self, cell);
}

static void
on_drag_end (SkMap *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  double x = 0;
  double y = 0;

  on_drag_update (self, offset_x, offset_y, gesture);
  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  self->pressed = SK_NO_CELL;
  if (!self->ignores_press)
    g_signal_emit (self, signals[SIGNAL_ACTIVATED], 0,
                   find_cell (self, x + offset_x, y + offset_y));
}

/* GTK ends a drag that it cancels, and that must not fire a shot. */
static void
on_drag_cancel (SkMap *self)
{
  if (!self->ignores_press && self->pressed == SK_NO_CELL)
    g_signal_emit (self, signals[SIGNAL_ACTIVATED], 0, SK_NO_CELL);
  self->ignores_press = TRUE;
}

static gboolean
step_cursor (SkMap *self, int columns, int rows)
{
  int side = self->waters.fleet.side;
  int column = CLAMP (self->cursor % side + columns, 0, side - 1);
  int row = CLAMP (self->cursor / side + rows, 0, side - 1);

  sk_map_set_cursor (self, row * side + column);
  return GDK_EVENT_STOP;
}

static gboolean
activate_by_key (SkMap *self)
{
  gboolean is_repeat = self->is_key_down;

  self->is_key_down = TRUE;
  if (!is_repeat)
    g_signal_emit (self, signals[SIGNAL_ACTIVATED], 0, self->cursor);
  return GDK_EVENT_STOP;
}

static void
on_key_released (SkMap *self)
{
  self->is_key_down = FALSE;
}

static void
on_focus_changed (SkMap *self)
{
  self->is_key_down = FALSE;
  redraw (self);
}

static gboolean
on_key_pressed (SkMap *self, guint keyval, guint keycode, GdkModifierType state)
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

static void
sk_map_finalize (GObject *object)
{
  SkMap *self = SK_MAP (object);

  sk_layer_clear (&self->board);
  sk_layer_clear (&self->still);
  sk_salvo_free (self->salvo);
  G_OBJECT_CLASS (sk_map_parent_class)->finalize (object);
}

static void
sk_map_class_init (SkMapClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_map_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);

  signals[SIGNAL_CURSOR_MOVED] =
      g_signal_new ("cursor-moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_DRAGGED] = g_signal_new ("dragged", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_ACTIVATED] = g_signal_new ("activated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                            NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
add_controllers (SkMap *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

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

static void
sk_map_init (SkMap *self)
{
  self->salvo = sk_salvo_new ();
  self->pressed = SK_NO_CELL;
  sk_map_reset (self);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (on_focus_changed), NULL);
  add_controllers (self);
}

void
sk_map_set_hostile (SkMap *self)
{
  self->is_hostile = TRUE;
}

void
sk_map_reset (SkMap *self)
{
  SkFleet none = { .side = self->waters.fleet.side > 0 ? self->waters.fleet.side : 10 };

  self->waters = sk_waters_new (&none);
  self->held.is_placed = FALSE;
  self->cursor = 0;
  sk_salvo_reset (self->salvo);
  redraw_still (self);
}

void
sk_map_set_waters (SkMap *self, const SkWaters *waters)
{
  if (waters->fleet.side != self->waters.fleet.side)
    {
      sk_map_reset (self);
      sk_layer_clear (&self->board);
    }
  if (sk_waters_look_alike (waters, &self->waters))
    return;

  self->waters = *waters;
  sk_salvo_settle (self->salvo);
  redraw_still (self);
}

const SkWaters *
sk_map_get_waters (SkMap *self)
{
  return &self->waters;
}

void
sk_map_set_mood (SkMap *self, SkMapMood mood)
{
  if (self->mood != mood)
    redraw (self);
  self->mood = mood;
}

void
sk_map_set_thumbnail (SkMap *self, gboolean is_thumbnail)
{
  self->is_thumbnail = is_thumbnail;
}

void
sk_map_hold_ship (SkMap *self, const SkShip *ship, gboolean fits)
{
  self->held = ship != NULL ? *ship : (SkShip){ 0 };
  self->held_fits = fits;
  redraw (self);
}

int
sk_map_get_cursor (SkMap *self)
{
  return self->cursor;
}

void
sk_map_set_cursor (SkMap *self, int cell)
{
  cell = CLAMP (cell, 0, sk_waters_count_cells (&self->waters) - 1);
  if (cell == self->cursor)
    return;

  self->cursor = cell;
  redraw (self);
  g_signal_emit (self, signals[SIGNAL_CURSOR_MOVED], 0);
}

void
sk_map_flash_gun (SkMap *self)
{
  SkGrid grid = get_grid (self);

  if (sk_salvo_flash_gun (self->salvo, &grid, &self->waters, self->is_hostile))
    animate (self);
}

void
sk_map_launch (SkMap *self, int cell)
{
  SkGrid grid = get_grid (self);

  sk_salvo_launch (self->salvo, &grid, cell, SK_SHELL_FLIGHT / 1000.0, self->is_hostile);
  animate (self);
}

void
sk_map_strike (SkMap *self)
{
  SkGrid grid = get_grid (self);

  if (self->waters.last_shot == SK_NO_CELL)
    return;

  sk_salvo_strike (self->salvo, &grid, &self->waters, self->is_hostile);
  redraw_still (self);
  animate (self);
}
