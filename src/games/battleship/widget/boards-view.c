/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/widget/boards-view.h"

#include "games/battleship/art/board-art.h"
#include "games/battleship/widget/commentary.h"

#include <glib/gi18n.h>

#define GAP 6
#define LEAST_WIDTH 300
#define LEAST_HEIGHT 170
#define LEAST_ROSTER 30
#define LEAST_THUMBNAIL 92
#define LEAST_WIDTH_SIDE_BY_SIDE 520
#define EDITOR_WIDTH 340

typedef struct
{
  GtkWidget *caption;
  GtkLabel *name;
  GtkLabel *tally;
  SkMap *map;
  GtkWidget *roster;
  SkBoard board;
} Side;

struct _SkBoardsView
{
  GtkWidget parent_instance;

  Side sides[SK_N_SIDES];
  SkFleetEditor *editor;
  SkSide active;
};

G_DEFINE_FINAL_TYPE (SkBoardsView, sk_boards_view, GTK_TYPE_WIDGET)

static int
measure_least (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int least = 0;

  gtk_widget_measure (widget, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

/* Gives @widget this rectangle, or more if it cannot do with that. */
static void
place (GtkWidget *widget, int x, int y, int width, int height)
{
  GtkAllocation area = { x, y, MAX (width, measure_least (widget, GTK_ORIENTATION_HORIZONTAL, -1)),
                         0 };

  area.height = MAX (height, measure_least (widget, GTK_ORIENTATION_VERTICAL, area.width));
  gtk_widget_size_allocate (widget, &area, -1);
}

static int
measure_caption (SkBoardsView *self)
{
  return measure_least (self->sides[0].caption, GTK_ORIENTATION_VERTICAL, -1);
}

/* The caption above the map and the roster below it, both as wide as the sea. */
static void
place_column (const Side *side, int x, int y, int size, int caption, int roster)
{
  SkGrid grid = sk_grid_fit (sk_map_get_board (side->map)->fleet.side, size, size);
  int sea = grid.pitch * grid.side;

  place (side->caption, x + grid.origin.x, y, sea, caption);
  place (GTK_WIDGET (side->map), x, y + caption, size, size);
  place (side->roster, x + grid.origin.x, y + caption + size + GAP, sea, roster - GAP);
}

static void
place_summary (const Side *side, int x, int y, int width, int height, int caption)
{
  place (side->caption, x, y, width, caption);
  place (side->roster, x, y + caption, width, MIN (height - caption, width / 2));
}

/* Centres the editor on a point, but keeps it inside @self. */
static void
place_editor (SkBoardsView *self, int x, int y, int room)
{
  GtkWidget *editor = GTK_WIDGET (self->editor);
  int width;
  int height;

  if (!sk_fleet_editor_is_open (self->editor))
    return;

  width = MAX (MIN (room, EDITOR_WIDTH), measure_least (editor, GTK_ORIENTATION_HORIZONTAL, -1));
  height = measure_least (editor, GTK_ORIENTATION_VERTICAL, width);
  place (editor, MIN (x - width / 2, gtk_widget_get_width (GTK_WIDGET (self)) - width),
         MIN (y - height / 2, gtk_widget_get_height (GTK_WIDGET (self)) - height), width, height);
}

static void
arrange_side_by_side (SkBoardsView *self, int width, int height, int size)
{
  int caption = measure_caption (self);
  int roster = MIN (height - caption - size, MAX (size * 0.28, LEAST_ROSTER));
  int gap = MIN ((width - 2 * size) / 3, size / 8);
  int x = (width - 2 * size - gap) / 2;
  int y = (height - caption - size - roster) / 2;

  place_column (&self->sides[SK_SIDE_OWN], x, y, size, caption, roster);
  x += size + gap;
  place_column (&self->sides[SK_SIDE_TARGET], x, y, size, caption, roster);
  place_editor (self, x + size * 0.525, y + caption + size * 0.525, size * 0.88);
}

static void
arrange_stacked (SkBoardsView *self, int width, int height, int size)
{
  const Side *large = &self->sides[self->active];
  const Side *small = &self->sides[1 - self->active];
  int caption = measure_caption (self);
  int band = MIN (width - 2 * GAP, MAX (size * 1.3, EDITOR_WIDTH));
  int thumbnail = MIN (height - size - GAP, band * 0.48);
  int spare = height - size - GAP - thumbnail;
  int trim = spare >= caption + LEAST_ROSTER ? MIN (spare, caption + size / 4) : 0;
  int left = (width - band) / 2;
  int beside = left + thumbnail + 2 * GAP;
  int rest = band - thumbnail - 2 * GAP;
  int top = (spare - trim) / 2;
  int y = top + size + trim + GAP;

  if (trim > 0)
    {
      place_column (large, (width - size) / 2, top, size, caption, trim - caption);
      place_summary (small, beside, y, rest, thumbnail, caption);
    }
  else
    {
      place (GTK_WIDGET (large->map), (width - size) / 2, top, size, size);
      place_summary (large, beside, y, rest, thumbnail / 2, caption);
      place_summary (small, beside, y + thumbnail / 2, rest, thumbnail / 2, caption);
    }
  place (GTK_WIDGET (small->map), left, y, thumbnail, thumbnail);
  place_editor (self, width / 2, y + thumbnail / 2, band);

  /* The editor takes the place of all that is below the large map. */
  if (sk_fleet_editor_is_open (self->editor))
    {
      gtk_widget_set_child_visible (GTK_WIDGET (small->map), FALSE);
      gtk_widget_set_child_visible (small->caption, FALSE);
      gtk_widget_set_child_visible (small->roster, FALSE);
      gtk_widget_set_child_visible (large->caption, trim > 0);
      gtk_widget_set_child_visible (large->roster, trim > 0);
    }
}

static void
show_all (SkBoardsView *self)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_child_visible (child, TRUE);
}

static void
sk_boards_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SkBoardsView *self = SK_BOARDS_VIEW (widget);
  int paired = MIN ((width - 4 * GAP) / 2,
                    height - measure_caption (self) - MAX (LEAST_ROSTER, height / 11));
  int single = MIN (width - GAP, height - GAP - MAX (LEAST_THUMBNAIL, height / 4));
  gboolean is_paired = paired >= single * (width >= LEAST_WIDTH_SIDE_BY_SIDE ? 0.7 : 1.3);

  if (is_paired || !sk_fleet_editor_is_open (self->editor))
    show_all (self);
  for (SkSide side = 0; side < SK_N_SIDES; side++)
    sk_grid_view_set_thumbnail (SK_GRID_VIEW (self->sides[side].map),
                                !is_paired && side != self->active);

  if (is_paired)
    arrange_side_by_side (self, width, height, paired);
  else
    arrange_stacked (self, width, height, single);
}

static void
sk_boards_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
  *natural = 3 * *minimum;
}

/* GTK goes by position, but the maps swap places as the focus moves, so Tab would never leave. */
static gboolean
sk_boards_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean is_backward =
      direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP || direction == GTK_DIR_LEFT;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (child == NULL)
    child = is_backward ? gtk_widget_get_last_child (widget) : gtk_widget_get_first_child (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = is_backward ? gtk_widget_get_prev_sibling (child) : gtk_widget_get_next_sibling (child);
  return child != NULL;
}

static void
draw_roster (SkDrawing *drawing, gpointer user_data)
{
  const SkBoard *board = user_data;

  if (board->fleet.n_ships > 0)
    sk_board_draw_roster (drawing, board, sk_drawing_get_width (drawing),
                          sk_drawing_get_height (drawing));
}

static void
on_map_focused (SkBoardsView *self, GtkEventController *controller)
{
  GtkWidget *map = gtk_event_controller_get_widget (controller);

  sk_boards_view_set_active (self, SK_MAP (map) == self->sides[SK_SIDE_OWN].map ? SK_SIDE_OWN
                                                                                : SK_SIDE_TARGET);
}

static void
build_side (SkBoardsView *self, Side *side)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  side->name = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0,
                             "hexpand", TRUE, NULL);
  side->tally = GTK_LABEL (gtk_label_new (NULL));
  side->caption = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, GAP);
  gtk_widget_add_css_class (GTK_WIDGET (side->name), "heading");
  gtk_widget_add_css_class (GTK_WIDGET (side->tally), "tally");
  gtk_box_append (GTK_BOX (side->caption), GTK_WIDGET (side->name));
  gtk_box_append (GTK_BOX (side->caption), GTK_WIDGET (side->tally));

  side->map = g_object_new (SK_TYPE_MAP, NULL);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_map_focused), self);
  gtk_widget_add_controller (GTK_WIDGET (side->map), focus);

  side->roster = g_object_new (SK_TYPE_CANVAS, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  sk_canvas_set_draw_func (SK_CANVAS (side->roster), draw_roster, &side->board);

  gtk_widget_set_parent (side->caption, GTK_WIDGET (self));
  gtk_widget_set_parent (GTK_WIDGET (side->map), GTK_WIDGET (self));
  gtk_widget_set_parent (side->roster, GTK_WIDGET (self));
}

static void
sk_boards_view_dispose (GObject *object)
{
  SkBoardsView *self = SK_BOARDS_VIEW (object);
  GtkWidget *child;

  while ((child = gtk_widget_get_last_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (sk_boards_view_parent_class)->dispose (object);
}

static void
sk_boards_view_class_init (SkBoardsViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_boards_view_dispose;
  GTK_WIDGET_CLASS (klass)->focus = sk_boards_view_focus;
  GTK_WIDGET_CLASS (klass)->measure = sk_boards_view_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = sk_boards_view_size_allocate;
}

static void
sk_boards_view_init (SkBoardsView *self)
{
  for (SkSide side = 0; side < SK_N_SIDES; side++)
    build_side (self, &self->sides[side]);
  sk_map_set_hostile (self->sides[SK_SIDE_TARGET].map);

  self->editor = g_object_new (SK_TYPE_FLEET_EDITOR, NULL);
  sk_fleet_editor_attach (self->editor, self->sides[SK_SIDE_OWN].map);
  gtk_widget_set_parent (GTK_WIDGET (self->editor), GTK_WIDGET (self));
}

SkMap *
sk_boards_view_get_map (SkBoardsView *self, SkSide side)
{
  return self->sides[side].map;
}

SkFleetEditor *
sk_boards_view_get_editor (SkBoardsView *self)
{
  return self->editor;
}

static void
set_roster (Side *side, const SkBoard *board)
{
  g_autofree char *ships = sk_commentary_describe_fleet (&board->fleet);

  if (sk_board_look_alike (board, &side->board))
    return;

  side->board = *board;
  gtk_widget_queue_draw (side->roster);
  gtk_accessible_update_property (GTK_ACCESSIBLE (side->roster), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  ships, -1);
}

void
sk_boards_view_reset (SkBoardsView *self)
{
  sk_fleet_editor_close (self->editor);
  for (Side *side = self->sides; side < self->sides + SK_N_SIDES; side++)
    {
      sk_map_reset (side->map);
      sk_map_set_style (side->map, SK_MAP_QUIET);
      set_roster (side, sk_map_get_board (side->map));
      gtk_label_set_text (side->name, "");
      gtk_label_set_text (side->tally, "");
      gtk_accessible_reset_property (GTK_ACCESSIBLE (side->map), GTK_ACCESSIBLE_PROPERTY_LABEL);
      gtk_accessible_reset_property (GTK_ACCESSIBLE (side->map),
                                     GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
    }
}

void
sk_boards_view_show (SkBoardsView *self, SkSide side, const char *name, const SkBoard *board)
{
  Side *shown = &self->sides[side];
  int afloat = sk_fleet_count_afloat (&board->fleet);
  /* Translators: how many of a player's ships are not sunk. */
  g_autofree char *tally = g_strdup_printf (ngettext ("%d of %d afloat", "%d of %d afloat", afloat),
                                            afloat, board->fleet.n_ships);
  gboolean is_placing = sk_fleet_editor_is_open (self->editor);

  gtk_label_set_text (shown->name, name);
  gtk_label_set_text (shown->tally, tally);
  set_roster (shown, board);
  if (side == SK_SIDE_TARGET || !is_placing)
    sk_map_set_board (shown->map, board);

  /* Until the fleet is placed there is nothing to do on the enemy's map. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->sides[SK_SIDE_TARGET].map), !is_placing);
  if (is_placing)
    sk_boards_view_set_active (self, SK_SIDE_OWN);
  else
    show_all (self);
}

void
sk_boards_view_set_active (SkBoardsView *self, SkSide side)
{
  if (self->active != side)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->active = side;
}
