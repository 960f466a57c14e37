/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/backends.h"
#include "playfield/canvas/recording.h"

#define DEEPEST_STATE 32

/* Filtering softens a bitmap that is turned, so a small one is baked finer than the screen. */
#define OVERSAMPLING 1.5
#define LONGEST_OVERSAMPLED 256

/* A sprite with a side longer than both this and twice the canvas's is baked in tiles. */
#define LONGEST_WHOLE 2048
#define TILE_SIDE 512
/* The side of the whole picture that is shown until the tiles are ready. */
#define OVERVIEW_SIDE 1024

typedef struct
{
  /* From units to device pixels. */
  cairo_matrix_t matrix;
  /* The pixels to a unit that sprites are baked for. */
  double scale;
  SkRect clip;
  double opacity;
} State;

struct SkDrawing
{
  SkDrawingTarget target;
  SkSpriteCache *cache;
  GArray *operations;
  State state;
  State saved[DEEPEST_STATE];
  int n_saved;
  gboolean is_complete;
};

static SkRect
get_area (const SkDrawing *self)
{
  const SkDrawingTarget *target = &self->target;

  return sk_rect_round (
      sk_rect (0, 0, target->width * target->scale, target->height * target->scale));
}

SkDrawing *
sk_drawing_new (SkSpriteCache *cache, const SkDrawingTarget *target)
{
  SkDrawing *self = g_new0 (SkDrawing, 1);

  self->target = *target;
  self->cache = g_object_ref (cache);
  self->operations = g_array_sized_new (FALSE, FALSE, sizeof (SkOperation), 256);
  g_array_set_clear_func (self->operations, (GDestroyNotify) sk_operation_clear);
  self->state = (State){
    .matrix = { .xx = target->scale, .yy = target->scale },
    .scale = target->scale,
    .clip = get_area (self),
    .opacity = 1,
  };
  self->is_complete = TRUE;
  return self;
}

static GskRenderNode *
render_with_cairo (SkDrawing *self)
{
  g_autoptr (SkBands) own = self->target.bands == NULL ? sk_bands_new (1) : NULL;

  return sk_bands_render (own != NULL ? own : self->target.bands, self->operations, get_area (self),
                          self->target.scale);
}

GskRenderNode *
sk_drawing_finish (SkDrawing *self)
{
  GskRenderNode *node = self->target.backend == SK_BACKEND_NODES
                            ? sk_node_backend_render (self->operations, self->cache)
                            : render_with_cairo (self);

  g_warn_if_fail (self->n_saved == 0);
  sk_sprite_cache_end_frame (self->cache);
  return node;
}

void
sk_drawing_free (SkDrawing *self)
{
  g_array_unref (self->operations);
  g_object_unref (self->cache);
  g_free (self);
}

void
sk_paint_drawing (cairo_t *cr, int width, int height, SkDrawFunc func, gpointer user_data)
{
  SkDrawingTarget target = { SK_BACKEND_CAIRO, width, height, .is_still = TRUE };
  g_autoptr (SkSpriteCache) cache = sk_sprite_cache_new (G_MAXSIZE);
  g_autoptr (SkDrawing) self = NULL;
  SkVector device;
  cairo_matrix_t matrix;

  cairo_surface_get_device_scale (cairo_get_group_target (cr), &device.x, &device.y);
  cairo_get_matrix (cr, &matrix);
  target.scale = device.x * matrix.xx;
  self = sk_drawing_new (cache, &target);
  func (self, user_data);

  cairo_save (cr);
  cairo_scale (cr, 1 / target.scale, 1 / target.scale);
  for (guint i = 0; i < self->operations->len; i++)
    sk_cairo_backend_paint (&g_array_index (self->operations, SkOperation, i), cr);
  cairo_restore (cr);
}

gboolean
sk_drawing_is_complete (const SkDrawing *self)
{
  return self->is_complete;
}

void
sk_drawing_set_incomplete (SkDrawing *self)
{
  self->is_complete = FALSE;
}

int
sk_drawing_get_width (const SkDrawing *self)
{
  return self->target.width;
}

int
sk_drawing_get_height (const SkDrawing *self)
{
  return self->target.height;
}

double
sk_drawing_get_scale (const SkDrawing *self)
{
  return self->state.scale;
}

/* State */

void
sk_draw_save (SkDrawing *self)
{
  g_return_if_fail (self->n_saved < DEEPEST_STATE);

  self->saved[self->n_saved++] = self->state;
}

void
sk_draw_restore (SkDrawing *self)
{
  g_return_if_fail (self->n_saved > 0);

  self->state = self->saved[--self->n_saved];
}

void
sk_draw_translate (SkDrawing *self, SkVector offset)
{
  cairo_matrix_translate (&self->state.matrix, offset.x, offset.y);
}

void
sk_draw_rotate (SkDrawing *self, double angle)
{
  if (angle != 0)
    cairo_matrix_rotate (&self->state.matrix, angle);
}

void
sk_draw_stretch (SkDrawing *self, double across, double down)
{
  cairo_matrix_scale (&self->state.matrix, across, down);
}

void
sk_draw_scale (SkDrawing *self, double factor)
{
  sk_draw_stretch (self, factor, factor);
  self->state.scale *= fabs (factor);
}

void
sk_draw_zoom (SkDrawing *self, double factor)
{
  sk_draw_stretch (self, factor, factor);
  self->state.scale *= exp2 (ceil (2 * log2 (fabs (factor))) / 2);
}

void
sk_draw_clip (SkDrawing *self, SkRect rect)
{
  self->state.clip = sk_rect_intersect (
      sk_rect_round (sk_rect_transform (rect, &self->state.matrix)), self->state.clip);
}

void
sk_draw_fade (SkDrawing *self, double opacity)
{
  self->state.opacity *= CLAMP (opacity, 0, 1);
}

/* Operations */

SkOperation
sk_drawing_begin_operation (const SkDrawing *self, SkOperationKind kind, SkRect rect)
{
  return (SkOperation){
    .kind = kind,
    .rect = rect,
    .matrix = self->state.matrix,
    .clip = self->state.clip,
    .alpha = self->state.opacity,
  };
}

/* Also refuses what would leave cairo in an error state: a matrix that cannot be inverted. */
static gboolean
can_be_seen (const SkOperation *operation)
{
  const cairo_matrix_t *matrix = &operation->matrix;
  double area = fabs (matrix->xx * matrix->yy - matrix->xy * matrix->yx) * operation->rect.width
                * operation->rect.height;

  return operation->alpha > 1 / 512.0 && area > 1e-3 && isfinite (area)
         && !sk_rect_is_empty (operation->rect)
         && !sk_rect_is_empty (sk_operation_get_extents (operation));
}

void
sk_drawing_add (SkDrawing *self, SkOperation *operation)
{
  if (!can_be_seen (operation))
    {
      sk_operation_clear (operation);
      return;
    }

  if (self->target.backend == SK_BACKEND_CAIRO)
    sk_cairo_backend_simplify (operation, self->cache);
  g_array_append_vals (self->operations, operation, 1);
}

/* Sprites */

/* Whether a bitmap with @scale pixels to a unit of @sprite can simply be copied to the screen. */
static gboolean
can_copy (const SkDrawing *self, const SkSprite *sprite, double scale)
{
  const cairo_matrix_t *matrix = &self->state.matrix;

  return !(sprite->flags & SK_SPRITE_SMOOTH)
         && fabs (matrix->xx - scale) + fabs (matrix->yy - scale) + fabs (matrix->xy)
                    + fabs (matrix->yx)
                < 1e-6 * scale;
}

/* The longer side of @sprite in pixels. */
static double
get_length (const SkSprite *sprite, double scale)
{
  return MAX (sprite->bounds.width, sprite->bounds.height) * scale;
}

static double
choose_scale (const SkDrawing *self, const SkSprite *sprite)
{
  double scale = self->state.scale;

  if (can_copy (self, sprite, scale) || get_length (sprite, scale) > LONGEST_OVERSAMPLED)
    return scale;
  return scale * OVERSAMPLING;
}

static SkBitmap *
request (SkDrawing *self, const SkSprite *sprite, double scale)
{
  SkBitmap *bitmap = self->target.is_still ? sk_sprite_cache_require (self->cache, sprite, scale)
                                           : sk_sprite_cache_request (self->cache, sprite, scale);

  self->is_complete &= bitmap != NULL;
  return bitmap;
}

SkBitmap *
sk_drawing_find_bitmap (SkDrawing *self, const SkSprite *sprite)
{
  SkBitmap *bitmap = request (self, sprite, choose_scale (self, sprite));

  return bitmap != NULL ? bitmap : sk_sprite_cache_find_substitute (self->cache, sprite);
}

void
sk_drawing_add_bitmap (SkDrawing *self, const SkSprite *sprite, SkBitmap *bitmap)
{
  SkOperation operation = sk_drawing_begin_operation (
      self, SK_OPERATION_BITMAP, sk_rect (0, 0, bitmap->area.width, bitmap->area.height));
  cairo_matrix_t *matrix = &operation.matrix;
  SkRect from = bitmap->bounds;
  SkRect to = sprite->bounds;

  cairo_matrix_translate (matrix, to.x, to.y);
  cairo_matrix_scale (matrix, to.width / from.width, to.height / from.height);
  cairo_matrix_translate (matrix, -from.x, -from.y);
  if (to.width == from.width && to.height == from.height && can_copy (self, sprite, bitmap->scale))
    cairo_matrix_init_translate (matrix, floor (matrix->x0 + 0.501), floor (matrix->y0 + 0.501));
  else
    cairo_matrix_scale (matrix, 1 / bitmap->scale, 1 / bitmap->scale);
  cairo_matrix_translate (matrix, bitmap->area.x, bitmap->area.y);

  operation.bitmap = sk_bitmap_ref (bitmap);
  operation.color = sprite->color;
  sk_drawing_add (self, &operation);
}

static void
draw_whole (SkDrawing *self, const SkSprite *sprite, SkBitmap *bitmap)
{
  if (bitmap != NULL)
    sk_drawing_add_bitmap (self, sprite, bitmap);
  else if (sprite->flags & SK_SPRITE_OPAQUE)
    sk_draw_box (self, sprite->bounds, 0, sprite->color, 1);
}

static gboolean
needs_tiles (const SkDrawing *self, const SkSprite *sprite)
{
  SkRect area = get_area (self);

  return get_length (sprite, self->state.scale)
         > MAX (LONGEST_WHOLE, 2 * MAX (area.width, area.height));
}

/* The tiles of @sprite at @scale that are in sight, or within @margin pixels of it. */
static GArray *
list_tiles (const SkDrawing *self, const SkSprite *sprite, double scale, double margin)
{
  GArray *tiles = g_array_new (FALSE, FALSE, sizeof (SkSprite));
  cairo_matrix_t inverse = self->state.matrix;
  SkRect sight = sk_rect_grow (self->state.clip, margin);
  double side = TILE_SIDE / scale;
  SkSprite tile = *sprite;
  SkRect seen;

  cairo_matrix_invert (&inverse);
  seen = sk_rect_intersect (sk_rect_transform (sight, &inverse), sprite->bounds);
  tile.flags |= SK_SPRITE_SLOW | SK_SPRITE_TILE;
  tile.series = 0;
  for (int row = (int) floor (seen.y / side); row * side < seen.y + seen.height; row++)
    for (int column = (int) floor (seen.x / side); column * side < seen.x + seen.width; column++)
      {
        tile.bounds =
            sk_rect_grow (sk_rect (column * side, row * side, side, side), SK_TILE_MARGIN / scale);
        if (!sk_rect_is_empty (
                sk_rect_intersect (sk_rect_transform (tile.bounds, &self->state.matrix), sight)))
          g_array_append_val (tiles, tile);
      }
  return tiles;
}

static gboolean
request_tiles (SkDrawing *self, const SkSprite *sprite, double margin)
{
  g_autoptr (GArray) tiles = list_tiles (self, sprite, self->state.scale, margin);
  gboolean are_ready = TRUE;

  for (guint i = 0; i < tiles->len; i++)
    are_ready &= request (self, &g_array_index (tiles, SkSprite, i), self->state.scale) != NULL;
  return are_ready;
}

/* Draws nothing unless every tile in sight has been baked at @scale. */
static gboolean
try_tiles (SkDrawing *self, const SkSprite *sprite, double scale)
{
  g_autoptr (GArray) tiles = list_tiles (self, sprite, scale, 0);
  guint n_operations = self->operations->len;

  for (guint i = 0; i < tiles->len; i++)
    {
      const SkSprite *tile = &g_array_index (tiles, SkSprite, i);
      SkBitmap *bitmap = sk_sprite_cache_peek (self->cache, tile, scale);

      if (bitmap == NULL)
        {
          g_array_set_size (self->operations, n_operations);
          return FALSE;
        }
      sk_drawing_add_bitmap (self, tile, bitmap);
    }
  return TRUE;
}

static void
draw_in_tiles (SkDrawing *self, const SkSprite *sprite)
{
  SkBitmap *overview = request (self, sprite, OVERVIEW_SIDE / get_length (sprite, 1));
  double scale = self->state.scale;

  /* Those around the edge are baked before they come into sight. */
  if (request_tiles (self, sprite, 0) && !self->target.is_still)
    request_tiles (self, sprite, TILE_SIDE / 2.0);

  /* A camera that zooms has just come from one of the neighbouring scales. */
  if (!try_tiles (self, sprite, scale) && !try_tiles (self, sprite, scale * G_SQRT2)
      && !try_tiles (self, sprite, scale / G_SQRT2))
    draw_whole (self, sprite, overview);
}

/* A small bitmap is quicker to turn than any path is to fill, once it has been baked. */
static gboolean
is_painted_afresh (const SkDrawing *self, const SkSprite *sprite)
{
  gboolean is_dear_as_bitmap = self->target.is_still || sprite->flags & SK_SPRITE_SLOW
                               || get_length (sprite, self->state.scale) > LONGEST_OVERSAMPLED;

  return self->target.backend == SK_BACKEND_CAIRO && sprite->flags & SK_SPRITE_SIMPLE
         && is_dear_as_bitmap
         && (!can_copy (self, sprite, self->state.scale) || needs_tiles (self, sprite));
}

static void
draw_at_origin (SkDrawing *self, const SkSprite *sprite)
{
  SkOperation operation = sk_drawing_begin_operation (self, SK_OPERATION_SPRITE, sprite->bounds);

  if (!can_be_seen (&operation))
    return;

  if (is_painted_afresh (self, sprite))
    {
      operation.sprite = sk_sprite_copy (sprite);
      operation.color = sprite->color;
      sk_drawing_add (self, &operation);
    }
  else if (needs_tiles (self, sprite))
    draw_in_tiles (self, sprite);
  else
    draw_whole (self, sprite, sk_drawing_find_bitmap (self, sprite));
}

void
sk_draw_sprite (SkDrawing *self, const SkSprite *sprite, SkVector at, double angle)
{
  sk_draw_save (self);
  sk_draw_translate (self, at);
  sk_draw_rotate (self, angle);
  draw_at_origin (self, sprite);
  sk_draw_restore (self);
}

gboolean
sk_draw_prepare (SkDrawing *self, const SkSprite *sprite, double angle)
{
  gboolean is_ready = TRUE;

  sk_draw_save (self);
  sk_draw_rotate (self, angle);
  if (!is_painted_afresh (self, sprite) && get_length (sprite, self->state.scale) > 0)
    is_ready = request (self, sprite,
                        needs_tiles (self, sprite) ? OVERVIEW_SIDE / get_length (sprite, 1)
                                                   : choose_scale (self, sprite))
               != NULL;
  sk_draw_restore (self);
  return is_ready;
}
