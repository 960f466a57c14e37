/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The colours and marks by which players are told apart. */

#include "action/checks.h"
#include "playfield/badge.h"
#include "playfield/canvas/player-marks.h"

/* The smallest that a game draws an emblem. */
#define EMBLEM_SIZE 14

#define LIGHT 0xfafafa
#define DARK 0x242424

static void
test_colors_differ (void)
{
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    for (int other = 0; other < seat; other++)
      check_colors_differ (sk_seat_get_color (seat), sk_seat_get_color (other));
  for (int team = 0; team < SK_MAX_TEAMS; team++)
    for (int other = 0; other < team; other++)
      check_colors_differ (sk_team_get_color (team), sk_team_get_color (other));
}

static void
test_colors_can_be_read (void)
{
  g_assert_cmpfloat_with_epsilon (sk_color_get_contrast (0x000000, 0xffffff), 21, 1e-9);

  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    {
      SkColor color = sk_seat_get_color (seat);

      g_assert_cmpfloat (sk_color_get_contrast (color, SK_PLAYER_EDGE_COLOR), >=, 3);
      g_assert_cmpfloat (sk_color_get_contrast (color, sk_color_get_ink (color)), >=, 4.5);
      g_assert_cmpfloat (sk_color_get_contrast (LIGHT, sk_color_for_text (color, LIGHT)), >=, 4.5);
      g_assert_cmpfloat (sk_color_get_contrast (DARK, sk_color_for_text (color, DARK)), >=, 4.5);
    }
}

static cairo_surface_t *
paint_emblem (int seat)
{
  cairo_surface_t *picture =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, EMBLEM_SIZE, EMBLEM_SIZE);
  g_autoptr (cairo_t) cr = cairo_create (picture);

  sk_path_emblem (cr, seat, sk_vector (EMBLEM_SIZE / 2.0, EMBLEM_SIZE / 2.0), EMBLEM_SIZE / 2.0);
  sk_paint_fill (cr, 0xffffff, 1);
  return picture;
}

/* The share of what either covers that only one does. */
static double
compare_cover (cairo_surface_t *a, cairo_surface_t *b)
{
  double either = 0;
  double one = 0;

  for (int i = 0; i < EMBLEM_SIZE * EMBLEM_SIZE; i++)
    {
      double first = check_get_pixel (a, i % EMBLEM_SIZE, i / EMBLEM_SIZE) >> 24;
      double second = check_get_pixel (b, i % EMBLEM_SIZE, i / EMBLEM_SIZE) >> 24;

      either += fmax (first, second);
      one += fabs (first - second);
    }
  return one / either;
}

static void
test_emblems_differ (void)
{
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    for (int other = 0; other < seat; other++)
      {
        g_autoptr (cairo_surface_t) first = paint_emblem (seat);
        g_autoptr (cairo_surface_t) second = paint_emblem (other);

        g_assert_cmpfloat (compare_cover (first, second), >, 0.2);
        g_assert_cmpstr (sk_emblem_get_name (seat), !=, sk_emblem_get_name (other));
      }
}

typedef struct
{
  SkSeating seating;
  double seconds;
} Scene;

static void
draw_marks (SkDrawing *drawing, gpointer user_data)
{
  const Scene *scene = user_data;

  sk_draw_name_tag (drawing, &scene->seating, 1, sk_vector (100, 40), 12);
  sk_draw_own_marker (drawing, &scene->seating, 1, sk_vector (100, 120), 20, scene->seconds);
}

static int
count_color (Scene *scene, int top, int bottom, SkColor color)
{
  g_autoptr (cairo_surface_t) picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 200, 200);
  g_autoptr (cairo_t) cr = cairo_create (picture);
  int count = 0;

  sk_paint_drawing (cr, 200, 200, draw_marks, scene);
  for (int y = top; y < bottom; y++)
    for (int x = 0; x < 200; x++)
      count += check_get_pixel (picture, x, y) == (0xff000000 | color);
  return count;
}

static void
test_own_seat_stands_out (void)
{
  static const SkMode mode = { .teams = SK_TEAMS_SEVERAL };
  char name[] = "Bo";
  Scene scene = { .seating = { .setup = { .mode = &mode, .teams = { 0, 2 } }, .names[1] = name } };
  SkColor color = sk_team_get_color (2);

  g_assert_cmpint (count_color (&scene, 0, 45, color), <, 100);
  g_assert_cmpint (count_color (&scene, 45, 200, color), ==, 0);

  scene.seating.is_here[1] = TRUE;
  g_assert_cmpint (count_color (&scene, 0, 45, color), >, 250);
  g_assert_cmpint (count_color (&scene, 45, 200, color), >, 250);
  scene.seconds = SK_OWN_MARKER_SECONDS;
  g_assert_cmpint (count_color (&scene, 45, 200, color), ==, 0);
}

static void
test_badge_is_named (void)
{
  GtkWidget *badge = g_object_ref_sink (sk_badge_new (3, SK_NO_TEAM));

  gtk_test_accessible_assert_property (badge, GTK_ACCESSIBLE_PROPERTY_LABEL, "Heart");
  g_object_set (badge, "team", 0, NULL);
  gtk_test_accessible_assert_property (badge, GTK_ACCESSIBLE_PROPERTY_LABEL, "Heart, Blue Team");
  g_assert_finalize_object (badge);
}

int
main (int argc, char **argv)
{
  g_setenv ("GTK_A11Y", "test", TRUE);
  stage_init_tests (&argc, &argv);
  g_test_add_func ("/players/colors-differ", test_colors_differ);
  g_test_add_func ("/players/colors-can-be-read", test_colors_can_be_read);
  g_test_add_func ("/players/emblems-differ", test_emblems_differ);
  g_test_add_func ("/players/own-seat-stands-out", test_own_seat_stands_out);
  g_test_add_func ("/players/badge-is-named", test_badge_is_named);
  return g_test_run ();
}
