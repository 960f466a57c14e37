/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the back end paints by itself must look as it does from cairo. */

#include "playfield/canvas/backends.h"
#include "playfield/canvas/bands.h"
#include "playfield/canvas/rasterize.h"

#define N_CASES 400
#define GROUND 0xff204060

/* Not at the canvas's origin, and no multiple of the pixels that are painted at once. */
static const SkRect area = { 8, 16, 61, 47 };

typedef struct
{
  int worst;
  /* Over the pixels that either has changed. */
  double mean;
} Difference;

static cairo_surface_t *
create_image (void)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) area.width, (int) area.height);
  g_autoptr (cairo_t) cr = cairo_create (image);

  sk_paint_color (cr, GROUND & 0xffffff, 1);
  cairo_paint (cr);
  return image;
}

static const guint32 *
get_pixels (cairo_surface_t *image)
{
  cairo_surface_flush (image);
  return (void *) cairo_image_surface_get_data (image);
}

static int
compare_pixels (guint32 a, guint32 b)
{
  int worst = 0;

  for (int shift = 0; shift < 32; shift += 8)
    worst = MAX (worst, ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)));
  return worst;
}

static Difference
compare_with_cairo (SkOperation *operation)
{
  g_autoptr (cairo_surface_t) ours = create_image ();
  g_autoptr (cairo_surface_t) theirs = create_image ();
  g_autoptr (cairo_t) cr = cairo_create (theirs);
  g_autoptr (GPtrArray) operations = g_ptr_array_new ();
  Difference difference = { 0 };
  int n_changed = 0;

  g_ptr_array_add (operations, operation);
  sk_cairo_backend_paint_image (operations, ours, area);
  cairo_translate (cr, -area.x, -area.y);
  cairo_set_tolerance (cr, 0.01);
  sk_cairo_backend_paint (operation, cr);

  for (int i = 0; i < area.width * area.height; i++)
    {
      guint32 a = get_pixels (ours)[i];
      guint32 b = get_pixels (theirs)[i];

      g_assert_cmphex (a >> 24, ==, 0xff);
      difference.worst = MAX (difference.worst, compare_pixels (a, b));
      difference.mean += compare_pixels (a, b);
      n_changed += a != GROUND || b != GROUND;
    }
  difference.mean /= MAX (n_changed, 1);
  return difference;
}

/* Somewhere about the image, and often partly outside it or its clip. */
static SkOperation
make_up (GRand *random, SkOperationKind kind, SkRect rect, gboolean is_turned)
{
  SkOperation operation = { kind, rect,
                            .clip = sk_rect (g_rand_int_range (random, 0, 20), 0, 58, 99),
                            .color = 0xffd080, .alpha = g_rand_boolean (random) ? 1 : 0.6 };
  double x = g_rand_double_range (random, 0, 80);
  double y = g_rand_double_range (random, 10, 70);
  double scale = g_rand_double_range (random, 0.6, 1.8);

  cairo_matrix_init (&operation.matrix, scale, 0, 0, scale, x, y);
  if (is_turned)
    cairo_matrix_rotate (&operation.matrix, g_rand_double_range (random, 0, SK_TURN));
  return operation;
}

static SkOperation
make_up_shape (GRand *random, int index)
{
  double width = g_rand_double_range (random, 12, 50);
  double height = g_rand_double_range (random, 12, 50);
  SkRect square = sk_rect_around (sk_vector (0, 0), width / 2);
  SkOperation shape;

  switch (index % 5)
    {
    case 0:
      return make_up (random, SK_OPERATION_TRIANGLE, sk_rect (0, 0, width, height), TRUE);
    case 1:
      return make_up (random, SK_OPERATION_BOX, sk_rect (0, 0, width, height / 10 - 1), TRUE);
    case 2:
      shape = make_up (random, SK_OPERATION_BOX, sk_rect (-9, -9, width, height), FALSE);
      shape.radius = g_rand_double_range (random, 0, 6);
      break;
    case 3:
      shape = make_up (random, SK_OPERATION_BOX, square, FALSE);
      shape.radius = width / 2;
      break;
    default:
      shape = make_up (random, SK_OPERATION_ARC, square, TRUE);
      shape.sweep = g_rand_double_range (random, 0.1, 6.2);
    }
  if (shape.kind == SK_OPERATION_ARC || g_rand_boolean (random))
    shape.thickness = g_rand_double_range (random, 0.2, 5);
  return shape;
}

static void
test_shapes (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  double sum = 0;

  for (int i = 0; i < N_CASES; i++)
    {
      SkOperation shape = make_up_shape (random, i);
      Difference difference = compare_with_cairo (&shape);

      /* A pixel at a corner is off the most. One that was missed would be by 223. */
      g_assert_cmpint (difference.worst, <=, 72);
      sum += difference.mean;
    }
  g_assert_cmpfloat (sum / N_CASES, <, 2);
}

static void
paint_flag (cairo_t *cr, gconstpointer details)
{
  sk_paint_box (cr, -15, -10, 20, 20, 0xff2000);
  sk_path_circle (cr, sk_vector (6, 1), 9);
  sk_paint_fill (cr, 0x20ff80, 0.7);
}

static SkBitmap *
bake_flag (SkSpriteFlags flags)
{
  return sk_bitmap_bake (&(SkSprite){ paint_flag, { -15, -10, 30, 20 }, .flags = flags }, 1);
}

static SkOperation
make_up_bitmap (GRand *random, SkBitmap *bitmap, gboolean is_turned)
{
  SkOperation operation =
      make_up (random, SK_OPERATION_BITMAP, sk_rect (0, 0, bitmap->area.width, bitmap->area.height),
               is_turned);

  operation.bitmap = bitmap;
  return operation;
}

static void
test_bitmaps (gconstpointer flags)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (SkBitmap) bitmap = bake_flag (GPOINTER_TO_INT (flags));

  for (int i = 0; i < N_CASES; i++)
    {
      SkOperation operation = make_up_bitmap (random, bitmap, i % 2);

      cairo_matrix_scale (&operation.matrix, i % 3 == 0 ? -0.7 : 1, 1);
      g_assert_cmpint (compare_with_cairo (&operation).worst, <=, 6);

      cairo_matrix_init_translate (&operation.matrix, round (operation.matrix.x0),
                                   round (operation.matrix.y0));
      g_assert_cmpint (compare_with_cairo (&operation).worst, <=, 1);
    }
}

/* The sanitizers would also see a pixel that is read or written beyond either picture. */
static void
assert_keeps_to_clip (SkOperation *operation)
{
  g_autoptr (cairo_surface_t) image = create_image ();
  g_autoptr (GPtrArray) operations = g_ptr_array_new ();

  g_ptr_array_add (operations, operation);
  operation->clip = sk_rect (area.x + 1, 0, 99, 99);
  sk_cairo_backend_paint_image (operations, image, area);
  for (int y = 0; y < area.height; y++)
    g_assert_cmphex (get_pixels (image)[y * (int) area.width], ==, GROUND);
}

static void
test_extreme_stretches (void)
{
  static const double factors[] = { 1e-12, 1e-3, 1, -1, 1e3, 1e12 };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (SkBitmap) bitmap = bake_flag (0);

  for (int i = 0; i < N_CASES; i++)
    {
      SkOperation operation =
          i % 2 == 0 ? make_up_bitmap (random, bitmap, i % 4)
                     : make_up (random, SK_OPERATION_TRIANGLE, sk_rect (0, 0, 9, 9), TRUE);

      cairo_matrix_scale (&operation.matrix, factors[i / 4 % 6], factors[i / 24 % 6]);
      assert_keeps_to_clip (&operation);
    }
}

/* As a game might ask for, after dividing by nothing. */
static void
test_wild_thicknesses (void)
{
  static const double thicknesses[] = { NAN, INFINITY, 1e-300, 1e300 };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < N_CASES; i++)
    {
      SkOperation shape = make_up_shape (random, i);

      shape.thickness = thicknesses[i % G_N_ELEMENTS (thicknesses)];
      if (sk_can_rasterize (&shape))
        assert_keeps_to_clip (&shape);
    }
}

static cairo_surface_t *
paint_in_bands (GArray *operations, SkRect whole, int n_threads)
{
  g_autoptr (SkBands) bands = sk_bands_new (n_threads);
  g_autoptr (GskRenderNode) node = sk_bands_render (bands, operations, whole, 1);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) whole.width, (int) whole.height);
  g_autoptr (cairo_t) cr = cairo_create (image);

  gsk_render_node_draw (node, cr);
  return image;
}

static void
test_threads_paint_alike (void)
{
  const SkRect whole = { 0, 0, 1920, 1080 };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (SkBitmap) bitmap = bake_flag (0);
  g_autoptr (GArray) operations = g_array_new (FALSE, FALSE, sizeof (SkOperation));
  g_autoptr (cairo_surface_t) alone = NULL;
  g_autoptr (cairo_surface_t) together = NULL;
  gsize size = (gsize) (4 * whole.width * whole.height);

  for (int i = 0; i < N_CASES; i++)
    {
      SkOperation operation =
          i % 2 == 0 ? make_up_bitmap (random, bitmap, TRUE) : make_up_shape (random, i);

      operation.clip = whole;
      operation.matrix.x0 += i * 97 % 1900;
      operation.matrix.y0 += i * 31 % 1050;
      g_array_append_val (operations, operation);
    }
  alone = paint_in_bands (operations, whole, 1);
  together = paint_in_bands (operations, whole, 4);
  g_assert_cmpmem (get_pixels (alone), size, get_pixels (together), size);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  g_test_add_func ("/cairo-backend/shapes", test_shapes);
  g_test_add_data_func ("/cairo-backend/bitmaps", GINT_TO_POINTER (0), test_bitmaps);
  g_test_add_data_func ("/cairo-backend/stencils", GINT_TO_POINTER (SK_SPRITE_STENCIL),
                        test_bitmaps);
  g_test_add_func ("/cairo-backend/extreme-stretches", test_extreme_stretches);
  g_test_add_func ("/cairo-backend/wild-thicknesses", test_wild_thicknesses);
  g_test_add_func ("/cairo-backend/threads", test_threads_paint_alike);
  return g_test_run ();
}
