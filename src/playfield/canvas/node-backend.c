/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/backends.h"

/* GTK 4.8 has no node for a path, and smooths no edge that is turned. So a shape that is not an
 * upright box is a stencil of about its size, stretched to fit. */
#define LONGEST_STENCIL 512
#define STENCIL_STEPS_PER_DOUBLING 3

/* Nor does it smooth a box's straight edges, so those go to whole pixels. In a box with a side
 * shorter than this, that would show. */
#define SMALLEST_ROUNDED_NODE 48

/* All that a shape's stencil depends on, in its pixels. */
typedef struct
{
  double kind;
  double width;
  double height;
  double radius;
  double thickness;
  double sweep;
  /* How much wider than high its corners are. */
  double aspect;
} Shape;

static graphene_rect_t
to_graphene (SkRect rect)
{
  return GRAPHENE_RECT_INIT (rect.x, rect.y, rect.width, rect.height);
}

static GdkRGBA
get_rgba (const SkOperation *operation)
{
  return (GdkRGBA){ sk_color_get_channel (operation->color, 16),
                    sk_color_get_channel (operation->color, 8),
                    sk_color_get_channel (operation->color, 0), operation->alpha };
}

/* Bitmaps */

static GskRenderNode *
create_texture_node (const SkOperation *operation, SkBitmap *bitmap, SkRect rect)
{
  graphene_rect_t bounds = to_graphene (rect);
  g_autoptr (GskRenderNode) node = gsk_texture_node_new (sk_bitmap_get_texture (bitmap), &bounds);
  GdkRGBA rgba = get_rgba (operation);
  graphene_matrix_t matrix;
  graphene_vec4_t offset;

  if (!bitmap->is_stencil)
    return rgba.alpha < 1 ? gsk_opacity_node_new (node, rgba.alpha) : g_steal_pointer (&node);

  graphene_matrix_init_from_float (&matrix, (const float[16]){ [15] = rgba.alpha });
  graphene_vec4_init (&offset, rgba.red, rgba.green, rgba.blue, 0);
  return gsk_color_matrix_node_new (node, &matrix, &offset);
}

/* The matrix is taken apart, because GSK would treat a whole one as three-dimensional. */
static GskRenderNode *
place_bitmap (const SkOperation *operation, SkBitmap *bitmap, SkRect rect)
{
  const cairo_matrix_t *matrix = &operation->matrix;
  g_autoptr (GskTransform) transform = NULL;
  g_autoptr (GskRenderNode) child = NULL;
  double across = sqrt (matrix->xx * matrix->xx + matrix->yx * matrix->yx);
  double down = (matrix->xx * matrix->yy - matrix->xy * matrix->yx) / across;
  double shear = (matrix->xx * matrix->xy + matrix->yx * matrix->yy) / across / down;

  if (sk_operation_is_upright (operation))
    return create_texture_node (operation, bitmap, sk_rect_transform (rect, matrix));

  transform = gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (matrix->x0, matrix->y0));
  transform = gsk_transform_rotate (transform, atan2 (matrix->yx, matrix->xx) * 180 / G_PI);
  if (fabs (shear) > 1e-6)
    transform = gsk_transform_skew (transform, atan (shear) * 180 / G_PI, 0);
  if (down < 0)
    transform = gsk_transform_scale (transform, 1, -1);
  child = create_texture_node (
      operation, bitmap,
      sk_rect_transform (rect, &(cairo_matrix_t){ .xx = across, .yy = fabs (down) }));
  return transform != NULL ? gsk_transform_node_new (child, transform) : g_steal_pointer (&child);
}

/* Shapes */

static void
paint_shape (cairo_t *cr, gconstpointer details)
{
  const Shape *shape = details;
  SkOperation operation = {
    .kind = (SkOperationKind) shape->kind,
    .rect = sk_rect (0, 0, shape->width / shape->aspect, shape->height),
    .radius = shape->radius,
    .thickness = shape->thickness,
    .sweep = shape->sweep,
  };

  cairo_scale (cr, shape->aspect, 1);
  sk_operation_paint_shape (&operation, cr);
}

/* Rounds @value to one of a few, so that a shape that grows needs few stencils. */
static double
round_to_step (double value, int steps_per_doubling)
{
  return exp2 (round (log2 (value) * steps_per_doubling) / steps_per_doubling);
}

static double
round_side (double pixels)
{
  return floor (round_to_step (CLAMP (pixels, 1, LONGEST_STENCIL), STENCIL_STEPS_PER_DOUBLING));
}

static Shape
choose_shape (const SkOperation *operation)
{
  const cairo_matrix_t *matrix = &operation->matrix;
  double area = fabs (matrix->xx * matrix->yy - matrix->xy * matrix->yx);
  /* From each edge straight to the opposite one, which in a sheared shape is less than a side. */
  double across = area / hypot (matrix->xy, matrix->yy);
  double down = area / hypot (matrix->xx, matrix->yx);
  Shape shape = { operation->kind, round_side (operation->rect.width * across),
                  round_side (operation->rect.height * down), .aspect = 1 };
  double scale = shape.height / operation->rect.height;

  if (operation->kind == SK_OPERATION_TRIANGLE)
    return shape;

  shape.aspect = operation->rect.width == operation->rect.height ? shape.width / shape.height
                                                                 : round_to_step (across / down, 4);
  shape.radius = round (2 * operation->radius * scale) / 2;
  shape.thickness = operation->thickness > 0 ? round_to_step (operation->thickness * scale, 6) : 0;
  shape.sweep = round (operation->sweep * shape.height / 2) / (shape.height / 2);
  return shape;
}

static GskRenderNode *
create_stencil_node (const SkOperation *operation, SkSpriteCache *cache)
{
  Shape shape = choose_shape (operation);
  SkSprite sprite = { paint_shape, sk_rect (0, 0, shape.width, shape.height), SK_DETAILS (shape),
                      .flags = SK_SPRITE_STENCIL | SK_SPRITE_URGENT };
  SkBitmap *bitmap = sk_sprite_cache_request (cache, &sprite, 1);
  SkRect rect = operation->rect;
  cairo_matrix_t fit = {
    rect.width / shape.width, 0, 0, rect.height / shape.height, rect.x, rect.y
  };

  return place_bitmap (operation, bitmap, sk_rect_transform (bitmap->area, &fit));
}

static GskRenderNode *
create_box_node (const SkOperation *operation)
{
  const cairo_matrix_t *matrix = &operation->matrix;
  graphene_rect_t bounds =
      to_graphene (sk_rect_round (sk_rect_transform (operation->rect, matrix)));
  graphene_size_t corner = { operation->radius * matrix->xx, operation->radius * matrix->yy };
  GskRoundedRect outline;
  float side = operation->thickness * matrix->xx;
  float top = operation->thickness * matrix->yy;
  GdkRGBA rgba = get_rgba (operation);
  g_autoptr (GskRenderNode) fill = NULL;

  corner.width = MIN (corner.width, bounds.size.width / 2);
  corner.height = MIN (corner.height, bounds.size.height / 2);
  gsk_rounded_rect_init (&outline, &bounds, &corner, &corner, &corner, &corner);
  if (operation->thickness > 0)
    return gsk_border_node_new (&outline, (const float[]){ top, side, top, side },
                                (const GdkRGBA[]){ rgba, rgba, rgba, rgba });

  fill = gsk_color_node_new (&rgba, &bounds);
  return operation->radius > 0 ? gsk_rounded_clip_node_new (fill, &outline)
                               : g_steal_pointer (&fill);
}

static gboolean
has_node_of_its_own (const SkOperation *operation)
{
  SkRect pixels = sk_rect_transform (operation->rect, &operation->matrix);

  if (operation->kind != SK_OPERATION_BOX || !sk_operation_is_upright (operation))
    return FALSE;

  return (sk_operation_is_aligned (operation) && sk_rect_equal (pixels, sk_rect_round (pixels)))
         || MIN (pixels.width, pixels.height) >= SMALLEST_ROUNDED_NODE;
}

static GskRenderNode *
create_node (const SkOperation *operation, SkSpriteCache *cache)
{
  if (operation->kind == SK_OPERATION_BITMAP)
    return place_bitmap (operation, operation->bitmap, operation->rect);
  if (has_node_of_its_own (operation))
    return create_box_node (operation);
  return create_stencil_node (operation, cache);
}

/* Clips */

static GPtrArray *
create_node_array (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
}

static GskRenderNode *
create_container (const GPtrArray *nodes)
{
  return gsk_container_node_new ((GskRenderNode **) nodes->pdata, nodes->len);
}

/* One node for the operations from *@next on that share a clip. Moves *@next past them. */
static GskRenderNode *
create_clip_node (const GArray *operations, guint *next, SkSpriteCache *cache)
{
  const SkOperation *first = &g_array_index (operations, SkOperation, *next);
  graphene_rect_t clip = to_graphene (first->clip);
  g_autoptr (GPtrArray) nodes = create_node_array ();
  g_autoptr (GskRenderNode) container = NULL;

  for (const SkOperation *each = first;
       *next < operations->len && sk_rect_equal (each->clip, first->clip); each++, (*next)++)
    g_ptr_array_add (nodes, create_node (each, cache));
  container = create_container (nodes);
  return gsk_clip_node_new (container, &clip);
}

GskRenderNode *
sk_node_backend_render (const GArray *operations, SkSpriteCache *cache)
{
  g_autoptr (GPtrArray) nodes = create_node_array ();

  for (guint next = 0; next < operations->len;)
    g_ptr_array_add (nodes, create_clip_node (operations, &next, cache));
  return create_container (nodes);
}
