/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/pair.h"

#include "playfield/paint/paint.h"

#define COLUMN_WIDTH_KEY "column-width"
#define LEAST_COLUMN_KEY "least-column-width"
#define SPACING_KEY "spacing"

/* The children that are shown, and what they need. */
typedef struct
{
  GtkWidget *children[2];
  int count;
  int least_width;
  /* Of a child that is alone. Current GTK warns if a box needs more than its natural width. */
  int unwrapped_width;
  int column_width;
  int least_column;
  int spacing;
} Pair;

static Pair
read_pair (GtkWidget *box)
{
  int column_width = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (box), COLUMN_WIDTH_KEY));
  int least_column = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (box), LEAST_COLUMN_KEY));
  Pair pair = { .spacing = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (box), SPACING_KEY)) };

  for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL && pair.count < 2;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      {
        int width;
        int natural;

        gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, &natural, NULL, NULL);
        pair.unwrapped_width = pair.count == 0 ? natural : 0;
        pair.least_width = MAX (pair.least_width, width);
        pair.children[pair.count++] = child;
      }
  pair.column_width = MAX (pair.least_width, (int) sk_paint_enlarge (column_width, G_MAXSHORT));
  pair.least_column = MAX (pair.least_width, (int) sk_paint_enlarge (least_column, G_MAXSHORT));
  return pair;
}

/* Fills in where each child goes at this @width, and returns the height of both. */
static int
arrange (const Pair *pair, int width, GtkAllocation *places)
{
  gboolean is_wide = pair->count == 2 && width >= 2 * pair->least_column + pair->spacing;

  for (int i = 0; i < pair->count; i++)
    {
      places[i] = (GtkAllocation){ .width = is_wide ? (width - pair->spacing) / 2 : width };
      gtk_widget_measure (pair->children[i], GTK_ORIENTATION_VERTICAL, places[i].width, NULL,
                          &places[i].height, NULL, NULL);
    }
  if (is_wide)
    {
      places[1].x = width - places[1].width;
      places[0].height = places[1].height = MAX (places[0].height, places[1].height);
    }
  else
    places[1].y = places[0].height + (pair->count == 2 ? pair->spacing : 0);
  return places[1].y + places[1].height;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *box)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  Pair pair = read_pair (box);
  GtkAllocation places[2] = { 0 };
  int natural_width = pair.count == 2 ? 2 * pair.column_width + pair.spacing : pair.column_width;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = pair.least_width;
      *natural = MAX (natural_width, pair.unwrapped_width);
      return;
    }

  /* With no width given, the least height is that of a width where nothing wraps. */
  *minimum = arrange (&pair, for_size >= 0 ? for_size : G_MAXSHORT, places);
  *natural = for_size >= 0 ? *minimum : arrange (&pair, natural_width, places);
}

static void
allocate (GtkWidget *box, int width, int height, int baseline)
{
  Pair pair = read_pair (box);
  GtkAllocation places[2] = { 0 };

  arrange (&pair, width, places);
  for (int i = 0; i < pair.count; i++)
    {
      if (gtk_widget_get_direction (box) == GTK_TEXT_DIR_RTL)
        places[i].x = width - places[i].x - places[i].width;
      gtk_widget_size_allocate (pair.children[i], &places[i], -1);
    }
}

void
sk_box_make_pair (GtkWidget *box, int column_width, int spacing)
{
  g_object_set_data (G_OBJECT (box), COLUMN_WIDTH_KEY, GINT_TO_POINTER (column_width));
  g_object_set_data (G_OBJECT (box), SPACING_KEY, GINT_TO_POINTER (spacing));
  sk_box_let_pair_shrink (box, column_width);
  gtk_widget_set_layout_manager (box, gtk_custom_layout_new (get_request_mode, measure, allocate));
}

void
sk_box_let_pair_shrink (GtkWidget *box, int column_width)
{
  g_object_set_data (G_OBJECT (box), LEAST_COLUMN_KEY, GINT_TO_POINTER (column_width));
}
