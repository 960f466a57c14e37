/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/desktop/navigation.h"

#include <math.h>

/* How much worse a pixel to the side is than one in the direction of the move. */
#define SIDEWAYS_COST 4
#define SCROLL_STEP 80
#define SCROLL_MARGIN 24

/* A widget's extent along a move, which always goes towards greater numbers, and across it. */
typedef struct
{
  double back;
  double front;
  double side;
  double other_side;
} Extent;

typedef struct
{
  GtkWidget *focus;
  GtkWidget *scope;
  GtkDirectionType direction;
  Extent origin;
  GtkWidget *best;
  double best_cost;
} Search;

static GtkWidget *
find_around_focus (GtkWindow *window, GType type)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return focus != NULL ? gtk_widget_get_ancestor (focus, type) : NULL;
}

static gboolean
is_vertical (GtkDirectionType direction)
{
  return direction == GTK_DIR_UP || direction == GTK_DIR_DOWN;
}

static int
get_sign (GtkDirectionType direction)
{
  return direction == GTK_DIR_UP || direction == GTK_DIR_LEFT ? -1 : 1;
}

/* Keys */

static gboolean
type_into (GtkWidget *widget, guint keyval)
{
  /* The widget may be taken out of the window by the key. */
  g_autoptr (GtkWidget) kept = g_object_ref (widget);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (kept);
  gboolean is_handled = FALSE;

  for (guint i = 0; !is_handled && i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (!GTK_IS_EVENT_CONTROLLER_KEY (controller))
        continue;
      g_signal_emit_by_name (controller, "key-pressed", keyval, 0, 0, &is_handled);
      g_signal_emit_by_name (controller, "key-released", keyval, 0, 0);
    }
  return is_handled;
}

GtkWidget *
sk_navigation_get_board (GtkWindow *window)
{
  return find_around_focus (window, GTK_TYPE_DRAWING_AREA);
}

gboolean
sk_navigation_type (GtkWindow *window, guint keyval)
{
  GtkWidget *board = sk_navigation_get_board (window);

  return board != NULL && type_into (board, keyval);
}

/* Finding the next control. GTK's own search looks only straight ahead and container by container,
 * which leaves some controls out of reach and stops in every text. */

static gboolean
measure (const Search *search, GtkWidget *widget, Extent *extent)
{
  GtkWidget *whole = GTK_IS_TEXT (widget) ? gtk_widget_get_parent (widget) : widget;
  graphene_rect_t box;
  Extent forwards;

  if (!gtk_widget_compute_bounds (whole, search->scope, &box))
    return FALSE;

  forwards = (Extent){ box.origin.x, box.origin.x + box.size.width, box.origin.y,
                       box.origin.y + box.size.height };
  if (is_vertical (search->direction))
    forwards = (Extent){ forwards.side, forwards.other_side, forwards.back, forwards.front };
  *extent = get_sign (search->direction) > 0
                ? forwards
                : (Extent){ -forwards.front, -forwards.back, forwards.side, forwards.other_side };
  return TRUE;
}

static void
consider (Search *search, GtkWidget *widget)
{
  const Extent *from = &search->origin;
  Extent to;
  double aside;
  double off_center;
  double cost;

  if (widget == search->focus || !measure (search, widget, &to))
    return;
  if (to.back + to.front <= 2 * from->front || 2 * to.back <= from->back + from->front)
    return;

  aside = MAX (MAX (to.side - from->other_side, from->side - to.other_side) + 1, 0);
  off_center = fabs (to.side + to.other_side - from->side - from->other_side);
  cost = to.back - from->front + SIDEWAYS_COST * aside + off_center / 100;
  /* Rows are what people see in a form: left and right keep to theirs if they can. */
  if (aside > 0 && !is_vertical (search->direction))
    cost += G_MAXINT16;

  if (search->best == NULL || cost < search->best_cost)
    {
      search->best = widget;
      search->best_cost = cost;
    }
}

static gboolean
is_usable (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) && gtk_widget_get_sensitive (widget)
         && gtk_widget_get_can_focus (widget);
}

static gboolean
is_control (GtkWidget *widget)
{
  if (GTK_IS_LIST_BOX_ROW (widget))
    return gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget));
  return gtk_widget_get_focusable (widget) && !GTK_IS_SCROLLED_WINDOW (widget)
         && !GTK_IS_LABEL (widget) && !GTK_IS_TEXT_VIEW (widget);
}

/* Considers the innermost controls in @widget, and returns whether it has any. */
static gboolean
search_in (Search *search, GtkWidget *widget)
{
  gboolean has_control = FALSE;

  if (!is_usable (widget))
    return FALSE;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    has_control |= !GTK_IS_NATIVE (child) && search_in (search, child);

  if (has_control || !is_control (widget))
    return has_control;
  consider (search, widget);
  return TRUE;
}

static GtkWidget *
find_neighbour (GtkWidget *focus, GtkWidget *scope, GtkDirectionType direction)
{
  Search search = { .focus = focus, .scope = scope, .direction = direction };

  if (measure (&search, focus, &search.origin))
    search_in (&search, scope);
  return search.best;
}

/* Scrolling */

static GtkWidget *
find_scroller_in (GtkWidget *widget)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget) || GTK_IS_SCROLLED_WINDOW (widget))
    return gtk_widget_get_mapped (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_scroller_in (child);
  return found;
}

/* Returns whether it moved. */
static gboolean
scroll (GtkWidget *scroller, GtkDirectionType direction)
{
  GtkAdjustment *place;
  double before;

  if (scroller == NULL || !is_vertical (direction))
    return FALSE;

  place = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  before = gtk_adjustment_get_value (place);
  gtk_adjustment_set_value (place, before + get_sign (direction) * SCROLL_STEP);
  return gtk_adjustment_get_value (place) != before;
}

/* Not every viewport follows the focus by itself. */
static void
scroll_to_focus (GtkWindow *window)
{
  GtkViewport *viewport = GTK_VIEWPORT (find_around_focus (window, GTK_TYPE_VIEWPORT));
  graphene_rect_t box;

  if (viewport != NULL
      && gtk_widget_compute_bounds (gtk_window_get_focus (window),
                                    gtk_viewport_get_child (viewport), &box))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               box.origin.y - SCROLL_MARGIN,
                               box.origin.y + box.size.height + SCROLL_MARGIN);
}

/* What is scrolled out of sight comes before whatever lies over that place. */
static void
move_focus (GtkWindow *window, GtkWidget *focus, GtkDirectionType direction)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (focus));
  GtkWidget *scroller = gtk_widget_get_ancestor (focus, GTK_TYPE_SCROLLED_WINDOW);
  GtkWidget *next = NULL;

  if (scroller != NULL && !gtk_widget_is_ancestor (scroller, native))
    scroller = NULL;
  if (scroller != NULL)
    next = find_neighbour (focus, scroller, direction);
  if (next == NULL)
    next = find_neighbour (focus, native, direction);

  if (next == NULL || !gtk_widget_grab_focus (next))
    {
      scroll (scroller != NULL ? scroller : find_scroller_in (native), direction);
      return;
    }

  /* A drop-down takes what is selected, not what has the focus. */
  if (GTK_IS_LIST_VIEW (gtk_widget_get_parent (next)))
    gtk_widget_activate_action (next, "listitem.select", "(bb)", FALSE, FALSE);
  scroll_to_focus (window);
}

static gboolean
focus_first_control (GtkWidget *widget)
{
  if (!is_usable (widget))
    return FALSE;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (focus_first_control (child))
      return TRUE;
  return is_control (widget) && gtk_widget_grab_focus (widget);
}

gboolean
sk_navigation_settle (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *page = focus != NULL ? focus : find_scroller_in (GTK_WIDGET (window));

  if (page == NULL || !GTK_IS_SCROLLED_WINDOW (page) || !focus_first_control (page))
    return FALSE;

  scroll_to_focus (window);
  return TRUE;
}

static void
slide (GtkWidget *slider, GtkDirectionType direction)
{
  g_signal_emit_by_name (slider, "move-slider",
                         direction == GTK_DIR_LEFT ? GTK_SCROLL_STEP_LEFT : GTK_SCROLL_STEP_RIGHT);
}

void
sk_navigation_move (GtkWindow *window, GtkDirectionType direction)
{
  static const guint keys[] = {
    [GTK_DIR_UP] = GDK_KEY_Up,
    [GTK_DIR_DOWN] = GDK_KEY_Down,
    [GTK_DIR_LEFT] = GDK_KEY_Left,
    [GTK_DIR_RIGHT] = GDK_KEY_Right,
  };
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus == NULL || !gtk_widget_get_mapped (focus))
    sk_navigation_tab (window, GTK_DIR_TAB_FORWARD);
  else if (GTK_IS_RANGE (focus) && !is_vertical (direction))
    slide (focus, direction);
  else if (GTK_IS_SCROLLED_WINDOW (focus) && scroll (focus, direction))
    return;
  else if (!sk_navigation_type (window, keys[direction]))
    move_focus (window, focus, direction);
}

void
sk_navigation_tab (GtkWindow *window, GtkDirectionType direction)
{
  g_signal_emit_by_name (window, "move-focus", direction);
  scroll_to_focus (window);
}

void
sk_navigation_activate (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus == NULL || sk_navigation_type (window, GDK_KEY_Return))
    return;

  /* Activated, a button would wait a quarter of a second for a key to go up. */
  if (GTK_IS_BUTTON (focus))
    g_signal_emit_by_name (focus, "clicked");
  else if (!gtk_widget_activate (focus))
    type_into (focus, GDK_KEY_Return);
}

gboolean
sk_navigation_close_menu (GtkWindow *window)
{
  GtkWidget *menu = find_around_focus (window, GTK_TYPE_POPOVER);

  if (menu == NULL || !gtk_widget_get_visible (menu))
    return FALSE;

  gtk_popover_popdown (GTK_POPOVER (menu));
  return TRUE;
}
