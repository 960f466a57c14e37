/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/sheet.h"
#include "support/frames.h"
#include "support/stage.h"

#include <gdk/x11/gdkx.h>

#define WIDTH 480
#define HEIGHT 360
#define NIGHT 0x102040
#define RED 0xff3020
#define GREEN 0x30d060
#define GOLD 0xffcf5c

typedef struct
{
  GtkWindow *window;
  SkCanvas *canvas;
  SkSheet *sheet;
  double time;
  int n_frames;
  double scale;
  double opacity;
} Fixture;

static const SkVector origin = { 0, 0 };

static void
set_up (Fixture *fixture, gconstpointer draw_func)
{
  fixture->sheet = sk_sheet_new ();
  fixture->canvas =
      g_object_new (SK_TYPE_CANVAS, "content-width", WIDTH, "content-height", HEIGHT, NULL);
  sk_canvas_set_draw_func (fixture->canvas, (SkDrawFunc) draw_func, fixture);
  fixture->window =
      g_object_new (GTK_TYPE_WINDOW, "child", fixture->canvas, "decorated", FALSE, NULL);
  gtk_window_present (fixture->window);
  while (gtk_widget_get_width (GTK_WIDGET (fixture->canvas)) == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
tear_down (Fixture *fixture, gconstpointer draw_func)
{
  gtk_window_destroy (fixture->window);
  sk_sheet_free (fixture->sheet);
}

static SkColor
get_pixel (cairo_surface_t *picture, int x, int y)
{
  const guint32 *pixels = (void *) cairo_image_surface_get_data (picture);

  return pixels[y * cairo_image_surface_get_width (picture) + x] & 0xffffff;
}

/* Art */

static void
paint_arrow (cairo_t *cr, gconstpointer details)
{
  static const SkVector points[] = { { 20, 0 }, { -16, 14 }, { -8, 0 }, { -16, -14 } };

  sk_path_polygon (cr, points, G_N_ELEMENTS (points));
  sk_paint_fill (cr, RED, 1);
  sk_path_circle (cr, sk_vector (-4, 5), 3);
  sk_paint_fill (cr, 0xffffff, 1);
}

static void
paint_sky (cairo_t *cr, gconstpointer details)
{
  sk_paint_gradient (cr, origin, sk_vector (0, HEIGHT), NIGHT, 0x4060a0);
  cairo_paint (cr);
}

static void
paint_planet (cairo_t *cr, gconstpointer details)
{
  for (int i = 0; i < 40; i++)
    {
      sk_path_circle (cr, origin, 3000 - 40 * i);
      sk_paint_fill (cr, i % 2 == 0 ? GREEN : GOLD, 1);
    }
}

static void
paint_veil (cairo_t *cr, gconstpointer details)
{
  sk_paint_color (cr, 0xffffff, *(const double *) details);
  cairo_paint (cr);
}

static const SkSprite arrow = { paint_arrow, .bounds = { -16, -14, 36, 28 } };
static const SkSprite sky = {
  paint_sky, { 0, 0, WIDTH, HEIGHT }, .flags = SK_SPRITE_OPAQUE | SK_SPRITE_SLOW, .color = NIGHT
};

/* Scenes */

static void
draw_shapes_around (SkDrawing *drawing, double time)
{
  sk_draw_box (drawing, sk_rect (-90.3, -70, 40, 20.6), 0, RED, 1);
  sk_draw_box (drawing, sk_rect (-40, -70, 50, 24), 8, GREEN, 0.6);
  sk_draw_box (drawing, sk_rect (20.4, -70, 1.5, 24), 0, 0xffffff, 1);
  sk_draw_outline (drawing, sk_rect (30, -70, 50, 24), 6, 2, GOLD, 1);
  sk_draw_outline (drawing, sk_rect (30, -35, 50, 24), 0, 2, GOLD, 0.7);
  sk_draw_disc (drawing, sk_vector (-70, -20), 14 + time, GOLD, 0.8);
  sk_draw_disc (drawing, sk_vector (-48, -20), 1.4, 0xffffff, 1);
  sk_draw_ring (drawing, sk_vector (-20, -20), 16 + time, 3, 0xffffff, 1);
  sk_draw_arc (drawing, sk_vector (-70, 30), 18, 5, time, 4, GREEN, 1);
  sk_draw_line (drawing, sk_vector (-40, 10), sk_vector (70, 24 + time), 2, 0xffffff, 1);
  sk_draw_round_line (drawing, sk_vector (-30, 34), sk_vector (20, 44), 9, RED, 0.7);
  sk_draw_triangle (drawing, sk_vector (40, 30), sk_vector (90, 40), sk_vector (30, 70), GOLD, 1);
  sk_draw_triangle (drawing, sk_vector (-90, 70), sk_vector (10, 66), sk_vector (10, 58), GREEN, 1);
  sk_draw_ring (drawing, sk_vector (0.4, 0.3), 84.3 + time, 2, 0xffffff, 0.5);
  sk_draw_disc (drawing, sk_vector (75.5, 5), 26.2, RED, 0.5);
  sk_draw_glow (drawing, sk_vector (10, 0), 40, GOLD, 0.9);
}

static void
draw_shapes (SkDrawing *drawing, Fixture *fixture)
{
  sk_draw_fill (drawing, NIGHT, 1);
  for (int i = 0; i < 4; i++)
    {
      sk_draw_save (drawing);
      sk_draw_translate (drawing, sk_vector (120 + 240 * (i % 2), i < 2 ? 90 : 270));
      sk_draw_rotate (drawing, i == 1 ? 0.3 : 0);
      sk_draw_stretch (drawing, i == 2 ? -1.2 : 1, i == 2 ? 0.7 : 1);
      if (i == 3)
        sk_draw_clip (drawing, sk_rect (-70, -60, 130, 100));
      sk_draw_fade (drawing, i == 3 ? 0.6 : 1);
      draw_shapes_around (drawing, fixture->time);
      sk_draw_restore (drawing);
    }
}

static void
draw_sprites (SkDrawing *drawing, Fixture *fixture)
{
  static const SkSpriteFlags flags[] = { 0, SK_SPRITE_SIMPLE, SK_SPRITE_STENCIL, SK_SPRITE_SMOOTH,
                                         SK_SPRITE_SIMPLE | SK_SPRITE_STENCIL };

  sk_draw_sprite (drawing, &sky, origin, 0);
  for (guint row = 0; row < G_N_ELEMENTS (flags); row++)
    for (int i = 0; i < 8; i++)
      {
        SkSprite sprite = { paint_arrow, arrow.bounds, .flags = flags[row], .color = GREEN };

        sk_draw_save (drawing);
        sk_draw_translate (drawing, sk_vector (30.3 + 58 * i + fixture->time, 30 + 50 * row));
        sk_draw_zoom (drawing, i == 4 ? 1.2 + fixture->time / 100 : 1);
        sk_draw_stretch (drawing, i == 5 ? -1 : 1, i == 6 ? 0.5 : 1);
        sk_draw_fade (drawing, i % 4 == 3 ? 0.5 : 1);
        sk_draw_sprite (drawing, &sprite, origin, i % 7 == 0 ? 0 : i * 0.7 + fixture->time);
        sk_draw_restore (drawing);
      }

  sk_draw_text (drawing, "Score: 120", sk_vector (10, 290),
                &(SkTextStyle){ .size = 22, .color = GOLD, .shadow = 0.6 });
  sk_draw_text (drawing, "محمد and a long name", sk_vector (470, 290),
                &(SkTextStyle){ 18, 0xffffff, .align = 1, .max_width = 130, .outline = 0.1 });
}

static void
draw_planet (SkDrawing *drawing, Fixture *fixture)
{
  SkSprite planet = { paint_planet, sk_rect_around (origin, 3000), .flags = SK_SPRITE_SIMPLE };

  sk_draw_fill (drawing, NIGHT, 1);
  sk_draw_sprite (drawing, &planet, sk_vector (900, 3000), 0.4);
}

/* Four of its tiles meet in the middle. */
static void
draw_veil (SkDrawing *drawing, Fixture *fixture)
{
  SkSprite veil = { paint_veil, sk_rect_around (origin, 3000), SK_DETAILS (fixture->opacity) };

  sk_draw_fill (drawing, 0x000000, 1);
  sk_draw_sprite (drawing, &veil, sk_vector (WIDTH / 2.0, HEIGHT / 2.0), fixture->time);
}

static void
draw_sheet (SkDrawing *drawing, Fixture *fixture)
{
  fixture->n_frames++;
  fixture->scale = sk_drawing_get_scale (drawing);
  sk_draw_sheet (drawing, fixture->sheet, &sky);
}

static void
draw_nonsense (SkDrawing *drawing, Fixture *fixture)
{
  static const double numbers[] = { 0, -1, NAN, INFINITY };

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      double bad = numbers[i];

      sk_draw_disc (drawing, sk_vector (50, 50), bad, RED, 1);
      sk_draw_glow (drawing, sk_vector (50, 50), bad, RED, 1);
      sk_draw_line (drawing, sk_vector (bad, 9), sk_vector (bad, 9), 2, RED, 1);
      sk_draw_triangle (drawing, origin, origin, sk_vector (bad, 9), RED, 1);
      sk_draw_text (drawing, "", sk_vector (9, bad), &(SkTextStyle){ .size = 12 });
      sk_draw_save (drawing);
      sk_draw_zoom (drawing, bad);
      sk_draw_sprite (drawing, &arrow, sk_vector (90, 90), bad);
      sk_draw_restore (drawing);
    }
  sk_draw_box (drawing, sk_rect (100, 100, 20, 20), 0, GREEN, 1);
}

static void
paint_stripes (cairo_t *cr, gconstpointer details)
{
  for (int x = 0; x < 100; x += 2)
    sk_paint_box (cr, x, 0, 1, 10, 0xffffff);
}

static void
draw_stripes (SkDrawing *drawing, Fixture *fixture)
{
  sk_draw_fill (drawing, 0x000000, 1);
  sk_draw_scale (drawing, 1 / sk_drawing_get_scale (drawing));
  sk_draw_sprite (drawing, &(SkSprite){ paint_stripes, .bounds = { 0, 0, 100, 10 } }, origin, 0);
}

/* Tests */

static void
test_alike (Fixture *fixture, gconstpointer draw_func)
{
  g_autofree char *name = g_path_get_basename (g_test_get_path ());

  frames_assert_alike (fixture->canvas, 1, name);
  frames_assert_alike (fixture->canvas, 1.5, name);
}

static void
test_steady (Fixture *fixture, gconstpointer draw_func)
{
  gsk_render_node_unref (frames_draw_complete (fixture->canvas, SK_BACKEND_NODES, 1.25));
  g_assert_cmpfloat (frames_count_uploads (fixture->canvas, 1.25), >, 0.02);

  /* What has grown or turned once needs next to nothing more the second time. */
  for (int i = 0; i < 40; i++)
    {
      double share;

      fixture->time = 0.1 * (i % 20) + (i < 20 ? 0 : 0.05);
      share = frames_count_uploads (fixture->canvas, 1.25);
      g_assert_true (i < 20 || share < 0.02);
    }
}

static void
test_tiles (Fixture *fixture, gconstpointer draw_func)
{
  g_autoptr (SkSpriteCache) cache = sk_sprite_cache_ref_shared ();

  test_alike (fixture, draw_func);
  /* Whole, it would be 470 MB at those two scales. */
  g_assert_cmpuint (sk_sprite_cache_get_usage (cache).n_baked_pixels * 4, <, 60 << 20);
}

/* How far the green of any pixel is from @expected. */
static int
find_worst_pixel (cairo_surface_t *picture, int expected)
{
  int worst = 0;

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      worst = MAX (worst, ABS ((int) (get_pixel (picture, x, y) >> 8 & 0xff) - expected));
  return worst;
}

static void
test_tiles_show_no_grid (Fixture *fixture, gconstpointer draw_func)
{
  static const double opacities[] = { 0.2, 0.5, 0.9, 1 };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (opacities); i++)
    for (SkBackend backend = SK_BACKEND_NODES; backend <= SK_BACKEND_CAIRO; backend++)
      {
        g_autoptr (cairo_surface_t) picture = NULL;

        fixture->opacity = opacities[i / 2];
        fixture->time = i % 2 * 0.4;
        picture = frames_take_picture (fixture->canvas, backend, 1);
        g_assert_cmpint (find_worst_pixel (picture, (int) lround (255 * fixture->opacity)), <=, 4);
      }
}

static void
test_sheet (Fixture *fixture, gconstpointer draw_func)
{
  g_autoptr (cairo_surface_t) marked = NULL;
  g_autoptr (cairo_surface_t) weathered = NULL;
  g_autoptr (cairo_surface_t) cleared = NULL;
  SkSprite dot = { paint_arrow, .bounds = sk_rect_around (origin, 4) };

  for (int i = 0; i < 300; i++)
    sk_sheet_add (fixture->sheet, &arrow, sk_vector (i * 37 % 520 - 20, i * 11 % 120), i);
  sk_sheet_add (fixture->sheet, &arrow, sk_vector (200, 300), 0);
  test_alike (fixture, draw_func);
  marked = frames_take_picture (fixture->canvas, SK_BACKEND_CAIRO, 1);
  g_assert_cmphex (get_pixel (marked, 205, 299), ==, RED);

  frames_count_uploads (fixture->canvas, 1);
  g_assert_cmpfloat (frames_count_uploads (fixture->canvas, 1), ==, 0);
  sk_sheet_add (fixture->sheet, &dot, sk_vector (60, 60), 0);
  g_assert_cmpfloat_with_epsilon (frames_count_uploads (fixture->canvas, 1), 0.006, 0.005);

  for (int i = 0; i < 45 * 60; i++)
    sk_sheet_weather (fixture->sheet);
  weathered = frames_take_picture (fixture->canvas, SK_BACKEND_CAIRO, 1);

  sk_sheet_clear (fixture->sheet);
  cleared = frames_take_picture (fixture->canvas, SK_BACKEND_CAIRO, 1);
  g_assert_cmphex (get_pixel (cleared, 205, 299), !=, RED);
  g_assert_cmpfloat_with_epsilon (
      sk_color_get_channel (get_pixel (weathered, 205, 299), 16),
      (1 + sk_color_get_channel (get_pixel (cleared, 205, 299), 16)) / 2, 0.06);
}

static void
test_completes_itself (Fixture *fixture, gconstpointer draw_func)
{
  for (int i = 0; i < 300; i++)
    sk_sheet_add (fixture->sheet, &arrow, sk_vector (i, i), 0);
  while (fixture->n_frames == 0 || !sk_canvas_is_complete (fixture->canvas))
    g_main_context_iteration (NULL, TRUE);
  /* One without the sky, and three for the marks. */
  g_assert_cmpint (fixture->n_frames, >=, 4);
}

/* As when the window moves to another monitor. */
static void
test_follows_the_scale (Fixture *fixture, gconstpointer draw_func)
{
  g_autoptr (SkSpriteCache) cache = sk_sprite_cache_ref_shared ();

  for (int scale = 2; scale >= 1; scale--)
    {
      gdk_x11_display_set_surface_scale (gdk_display_get_default (), scale);
      while (fixture->scale != scale || !sk_canvas_is_complete (fixture->canvas))
        g_main_context_iteration (NULL, TRUE);
      g_assert_nonnull (sk_sprite_cache_peek (cache, &sky, scale));
    }
}

static void
test_nonsense (Fixture *fixture, gconstpointer draw_func)
{
  for (SkBackend backend = SK_BACKEND_NODES; backend <= SK_BACKEND_CAIRO; backend++)
    {
      g_autoptr (cairo_surface_t) picture = frames_take_picture (fixture->canvas, backend, 1);

      g_assert_cmphex (get_pixel (picture, 110, 110), ==, GREEN);
      g_assert_cmphex (get_pixel (picture, 50, 50), ==, 0);
    }
}

static void
test_sharp (Fixture *fixture, gconstpointer draw_func)
{
  for (SkBackend backend = SK_BACKEND_NODES; backend <= SK_BACKEND_CAIRO; backend++)
    {
      g_autoptr (cairo_surface_t) picture = frames_take_picture (fixture->canvas, backend, 1.25);

      for (int x = 0; x < 100; x++)
        g_assert_cmphex (get_pixel (picture, x, 5), ==, x % 2 == 0 ? 0xffffff : 0);
    }
}

static void
test_text (Fixture *fixture, gconstpointer draw_func)
{
  GtkSettings *settings = gtk_settings_get_default ();
  double width = sk_text_measure ("A long name", &(SkTextStyle){ .size = 20 });
  int n_frames;

  g_assert_cmpfloat (sk_text_measure ("A long name", &(SkTextStyle){ .size = 40 }), ==, 2 * width);
  g_assert_cmpfloat_with_epsilon (
      sk_text_measure ("A long name", &(SkTextStyle){ .size = 20, .max_width = 70 }), 60, 10.1);

  while (fixture->n_frames == 0 || !sk_canvas_is_complete (fixture->canvas))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpfloat (sk_paint_enlarge (1, 3), ==, 1);
  n_frames = fixture->n_frames;
  g_object_set (settings, "gtk-xft-dpi", 192 * 1024, NULL);
  g_assert_cmpfloat (sk_paint_enlarge (1, 3), ==, 2);
  while (fixture->n_frames == n_frames)
    g_main_context_iteration (NULL, TRUE);
  gtk_settings_reset_property (settings, "gtk-xft-dpi");
}

static GskRenderNode *
draw_dot (SkBands *bands, SkColor color)
{
  g_autoptr (SkSpriteCache) cache = sk_sprite_cache_ref_shared ();
  g_autoptr (SkDrawing) drawing =
      sk_drawing_new (cache, &(SkDrawingTarget){ SK_BACKEND_CAIRO, WIDTH, HEIGHT, 1, TRUE, bands });

  sk_draw_sprite (drawing, &sky, origin, 0);
  sk_draw_sprite (drawing, &arrow, sk_vector (50, HEIGHT - 30), 1);
  sk_draw_disc (drawing, sk_vector (50, 20), 10, color, 1);
  return sk_drawing_finish (drawing);
}

/* GTK repaints only where the nodes differ. */
static void
test_unchanged_bands_are_kept (Fixture *fixture, gconstpointer draw_func)
{
  g_autoptr (SkBands) bands = sk_bands_new (1);
  g_autoptr (GskRenderNode) first = draw_dot (bands, RED);
  g_autoptr (GskRenderNode) second = draw_dot (bands, GREEN);

  g_assert_cmpuint (gsk_container_node_get_n_children (first), >, 1);
  for (guint i = 0; i < gsk_container_node_get_n_children (first); i++)
    g_assert_cmpint (gsk_container_node_get_child (first, i)
                         == gsk_container_node_get_child (second, i),
                     ==, i > 0);
}

/* Draws a backdrop in two parts, as a sky of tiles is, and checks its opacity at GTK's @zoom. */
static void
assert_no_seam (double alpha, double zoom)
{
  g_autoptr (SkSpriteCache) cache = sk_sprite_cache_ref_shared ();
  g_autoptr (SkDrawing) drawing =
      sk_drawing_new (cache, &(SkDrawingTarget){ SK_BACKEND_CAIRO, WIDTH, HEIGHT, 1, TRUE, NULL });
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (cairo_surface_t) picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 8, 300);
  g_autoptr (cairo_t) cr = cairo_create (picture);
  const guint32 *pixels = (void *) cairo_image_surface_get_data (picture);

  sk_draw_box (drawing, sk_rect (0, 0, 100, HEIGHT), 0, RED, alpha);
  sk_draw_box (drawing, sk_rect (100, 0, WIDTH - 100, HEIGHT), 0, GREEN, alpha);
  node = sk_drawing_finish (drawing);
  cairo_scale (cr, zoom, zoom);
  gsk_render_node_draw (node, cr);
  cairo_surface_flush (picture);
  for (int y = 0; y < 300; y++)
    g_assert_cmpint (pixels[8 * y + 4] >> 24, ==, lround (255 * alpha));
}

static void
test_bands_leave_no_seam (Fixture *fixture, gconstpointer draw_func)
{
  assert_no_seam (1, 0.91);
  assert_no_seam (0.4, 1);
}

static void
add_test (const char *path, void (*draw) (SkDrawing *, Fixture *),
          void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, draw, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  frames_allow_gl ();
  stage_init_tests (&argc, &argv);
  add_test ("/canvas/tiles", draw_planet, test_tiles);
  add_test ("/canvas/no-grid", draw_veil, test_tiles_show_no_grid);
  add_test ("/canvas/alike/shapes", draw_shapes, test_alike);
  add_test ("/canvas/alike/sprites", draw_sprites, test_alike);
  add_test ("/canvas/steady/shapes", draw_shapes, test_steady);
  add_test ("/canvas/steady/sprites", draw_sprites, test_steady);
  add_test ("/canvas/sheet", draw_sheet, test_sheet);
  add_test ("/canvas/completes-itself", draw_sheet, test_completes_itself);
  add_test ("/canvas/bands", draw_sheet, test_unchanged_bands_are_kept);
  add_test ("/canvas/no-seam", draw_sheet, test_bands_leave_no_seam);
  add_test ("/canvas/follows-the-scale", draw_sheet, test_follows_the_scale);
  add_test ("/canvas/nonsense", draw_nonsense, test_nonsense);
  add_test ("/canvas/sharp", draw_stripes, test_sharp);
  add_test ("/canvas/text", draw_sheet, test_text);
  return g_test_run ();
}
