/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/frames.h"

#if !GTK_CHECK_VERSION(4, 18, 0)
#include <gsk/gl/gskglrenderer.h>
#endif

#define MEAN_TOLERANCE 2.0
#define SQUARE_TOLERANCE 32.0
#define SQUARE_SIDE 8

void
frames_allow_gl (void)
{
  g_setenv ("__EGL_VENDOR_LIBRARY_DIRS", "/usr/share/glvnd/egl_vendor.d", TRUE);
  g_setenv ("LIBGL_ALWAYS_SOFTWARE", "true", TRUE);
}

static SkCanvas *
find_canvas (GtkWidget *widget, int *n_to_skip)
{
  SkCanvas *found = NULL;

  if (SK_IS_CANVAS (widget) && gtk_widget_get_mapped (widget) && (*n_to_skip)-- == 0)
    return SK_CANVAS (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_canvas (child, n_to_skip);
  return found;
}

SkCanvas *
frames_find_canvas (GtkWidget *widget, int index)
{
  return find_canvas (widget, &index);
}

static graphene_rect_t
get_area (SkCanvas *canvas, double scale)
{
  return GRAPHENE_RECT_INIT (0, 0, round (gtk_widget_get_width (GTK_WIDGET (canvas)) * scale),
                             round (gtk_widget_get_height (GTK_WIDGET (canvas)) * scale));
}

static GskRenderNode *
draw (SkCanvas *canvas, SkBackend backend, double scale, gboolean *is_complete)
{
  SkDrawingTarget target = { backend, gtk_widget_get_width (GTK_WIDGET (canvas)),
                             gtk_widget_get_height (GTK_WIDGET (canvas)), .scale = scale };
  g_autoptr (SkSpriteCache) cache = sk_sprite_cache_ref_shared ();
  g_autoptr (SkDrawing) drawing = sk_drawing_new (cache, &target);

  SK_CANVAS_GET_CLASS (canvas)->draw (canvas, drawing);
  *is_complete = sk_drawing_is_complete (drawing);
  return sk_drawing_finish (drawing);
}

GskRenderNode *
frames_draw (SkCanvas *canvas, SkBackend backend, double scale)
{
  gboolean is_complete;

  return draw (canvas, backend, scale, &is_complete);
}

/* Draws with both back ends until neither lacks anything, so that both show the same moment. */
static void
draw_both (SkCanvas *canvas, double scale, GskRenderNode *nodes[2])
{
  g_autoptr (SkSpriteCache) cache = sk_sprite_cache_ref_shared ();
  gboolean are_complete[2];

  for (;;)
    {
      nodes[SK_BACKEND_NODES] = draw (canvas, SK_BACKEND_NODES, scale, &are_complete[0]);
      nodes[SK_BACKEND_CAIRO] = draw (canvas, SK_BACKEND_CAIRO, scale, &are_complete[1]);
      if (are_complete[0] && are_complete[1])
        return;

      gsk_render_node_unref (nodes[0]);
      gsk_render_node_unref (nodes[1]);
      while (sk_sprite_cache_get_usage (cache).n_pending > 0)
        g_main_context_iteration (NULL, TRUE);
    }
}

GskRenderNode *
frames_draw_complete (SkCanvas *canvas, SkBackend backend, double scale)
{
  GskRenderNode *nodes[2];

  draw_both (canvas, scale, nodes);
  gsk_render_node_unref (nodes[1 - backend]);
  return nodes[backend];
}

/* It is kept, because its shaders take seconds to compile. */
static GskRenderer *
get_gl_renderer (void)
{
  static GskRenderer *renderer;
  g_autoptr (GError) error = NULL;

  if (renderer == NULL)
    {
      renderer = gsk_gl_renderer_new ();
      gsk_renderer_realize (renderer, gdk_surface_new_toplevel (gdk_display_get_default ()),
                            &error);
      g_assert_no_error (error);
    }
  return renderer;
}

void
frames_paint_as_gtk (GskRenderNode *node, cairo_surface_t *surface, double scale)
{
  g_autoptr (GskRenderNode) placed = sk_canvas_place_frame (node, (graphene_point_t){ 0 }, scale);
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, scale, scale);
  cr = cairo_create (surface);
  gsk_render_node_draw (placed, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_set_device_scale (surface, 1, 1);
}

static cairo_surface_t *
render (GskRenderNode *node, SkBackend backend, graphene_rect_t area, double scale)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) area.size.width,
                                                         (int) area.size.height);

  if (backend == SK_BACKEND_NODES)
    {
      g_autoptr (GdkTexture) texture =
          gsk_renderer_render_texture (get_gl_renderer (), node, &area);

      gdk_texture_download (texture, cairo_image_surface_get_data (picture),
                            cairo_image_surface_get_stride (picture));
      cairo_surface_mark_dirty (picture);
    }
  else
    frames_paint_as_gtk (node, picture, scale);
  cairo_surface_flush (picture);
  return picture;
}

cairo_surface_t *
frames_take_picture (SkCanvas *canvas, SkBackend backend, double scale)
{
  g_autoptr (GskRenderNode) node = frames_draw_complete (canvas, backend, scale);

  return render (node, backend, get_area (canvas, scale), scale);
}

typedef struct
{
  double mean;
  double worst_square;
} Difference;

/* Within a square, differences cancel out: an edge may be smoothed otherwise, but not be missing.
 */
static void
compare_square (cairo_surface_t *const pictures[2], int left, int top, Difference *difference)
{
  int width = cairo_image_surface_get_width (pictures[0]);
  int height = cairo_image_surface_get_height (pictures[0]);
  int stride = cairo_image_surface_get_stride (pictures[0]);
  const guint8 *first = cairo_image_surface_get_data (pictures[0]);
  const guint8 *second = cairo_image_surface_get_data (pictures[1]);
  int sums[4] = { 0 };
  int total = 0;

  for (int y = top; y < MIN (top + SQUARE_SIDE, height); y++)
    for (int i = 4 * left; i < 4 * MIN (left + SQUARE_SIDE, width); i++)
      {
        int step = first[y * stride + i] - second[y * stride + i];

        sums[i % 4] += step;
        total += ABS (step);
      }

  difference->mean += total / (4.0 * width * height);
  for (int i = 0; i < 4; i++)
    difference->worst_square =
        MAX (difference->worst_square, ABS (sums[i]) / (double) (SQUARE_SIDE * SQUARE_SIDE));
}

static void
save_pictures (cairo_surface_t *const pictures[2], const char *folder, const char *name)
{
  g_mkdir_with_parents (folder, 0755);
  for (int i = 0; i < 2; i++)
    {
      g_autofree char *path =
          g_strdup_printf ("%s/%s-%s.png", folder, name, i == SK_BACKEND_NODES ? "gl" : "cairo");

      cairo_surface_write_to_png (pictures[i], path);
      g_test_message ("Saved %s", path);
    }
}

void
frames_assert_alike (SkCanvas *canvas, double scale, const char *name)
{
  const char *folder = g_getenv ("PICTURES");
  Difference difference = { 0 };
  GskRenderNode *nodes[2];
  cairo_surface_t *pictures[2];
  graphene_rect_t area;

  draw_both (canvas, scale, nodes);
  area = get_area (canvas, scale);
  for (int i = 0; i < 2; i++)
    pictures[i] = render (nodes[i], i, area, scale);
  for (int y = 0; y < (int) area.size.height; y += SQUARE_SIDE)
    for (int x = 0; x < (int) area.size.width; x += SQUARE_SIDE)
      compare_square (pictures, x, y, &difference);

  g_test_message ("%s at scale %g differs by %.2f on average, and by %.1f in its worst square",
                  name, scale, difference.mean, difference.worst_square);
  if (folder != NULL)
    save_pictures (pictures, folder, name);
  else if (difference.mean > MEAN_TOLERANCE || difference.worst_square > SQUARE_TOLERANCE)
    save_pictures (pictures, g_test_get_filename (G_TEST_BUILT, "failures", NULL), name);
  g_assert_cmpfloat (difference.mean, <=, MEAN_TOLERANCE);
  g_assert_cmpfloat (difference.worst_square, <=, SQUARE_TOLERANCE);

  for (int i = 0; i < 2; i++)
    {
      gsk_render_node_unref (nodes[i]);
      cairo_surface_destroy (pictures[i]);
    }
}

static double
count_texture (GdkTexture *texture)
{
  if (g_object_get_data (G_OBJECT (texture), "uploaded") != NULL)
    return 0;

  g_object_set_data (G_OBJECT (texture), "uploaded", texture);
  return (double) gdk_texture_get_width (texture) * gdk_texture_get_height (texture);
}

double
frames_count_new_pixels (GskRenderNode *node)
{
  double sum = 0;

  switch ((int) gsk_render_node_get_node_type (node))
    {
    case GSK_CONTAINER_NODE:
      for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
        sum += frames_count_new_pixels (gsk_container_node_get_child (node, i));
      return sum;
    case GSK_CLIP_NODE:
      return frames_count_new_pixels (gsk_clip_node_get_child (node));
    case GSK_ROUNDED_CLIP_NODE:
      return frames_count_new_pixels (gsk_rounded_clip_node_get_child (node));
    case GSK_TRANSFORM_NODE:
      return frames_count_new_pixels (gsk_transform_node_get_child (node));
    case GSK_OPACITY_NODE:
      return frames_count_new_pixels (gsk_opacity_node_get_child (node));
    case GSK_COLOR_MATRIX_NODE:
      return frames_count_new_pixels (gsk_color_matrix_node_get_child (node));
    case GSK_TEXTURE_NODE:
      return count_texture (gsk_texture_node_get_texture (node));
    case GSK_COLOR_NODE:
    case GSK_BORDER_NODE:
      return 0;
    default:
      g_error ("A GPU may not draw a %s", g_type_name_from_instance ((GTypeInstance *) node));
    }
}

double
frames_count_uploads (SkCanvas *canvas, double scale)
{
  g_autoptr (GskRenderNode) node = frames_draw (canvas, SK_BACKEND_NODES, scale);
  graphene_rect_t area = get_area (canvas, scale);

  return frames_count_new_pixels (node) / (area.size.width * area.size.height);
}
