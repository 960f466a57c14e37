/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/sheet.h"

#include "playfield/canvas/recording.h"

#define MOST_MARKS 4096

/* After a resize, the old marks come back over some frames. */
#define MOST_MARKS_A_FRAME 128

/* A tile is what a mark sends to the GPU: about an eight-hundredth of a wide background. */
#define TILES_ACROSS 36
#define TILES_WEATHERED_AT_ONCE 2

/* So little that no edge shows between a tile that has been weathered and the next. */
#define WEATHERING 0.155

typedef struct
{
  SkSprite *sprite;
  cairo_matrix_t matrix;
} Mark;

typedef struct
{
  /* NULL while it has no mark. */
  SkBitmap *bitmap;
  gboolean is_shown;
} Tile;

struct SkSheet
{
  Mark marks[MOST_MARKS];
  int n_marks;
  int n_painted;

  SkBitmap *background;
  int tile_side;
  int last_weathered;
  Tile tiles[TILES_ACROSS * TILES_ACROSS];
};

SkSheet *
sk_sheet_new (void)
{
  return g_new0 (SkSheet, 1);
}

static void
clear_tiles (SkSheet *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->tiles); i++)
    g_clear_pointer (&self->tiles[i].bitmap, sk_bitmap_unref);
  g_clear_pointer (&self->background, sk_bitmap_unref);
  self->n_painted = 0;
}

void
sk_sheet_clear (SkSheet *self)
{
  clear_tiles (self);
  for (int i = 0; i < MOST_MARKS; i++)
    g_clear_pointer (&self->marks[i].sprite, g_free);
  self->n_marks = 0;
}

void
sk_sheet_free (SkSheet *self)
{
  sk_sheet_clear (self);
  g_free (self);
}

void
sk_sheet_add (SkSheet *self, const SkSprite *mark, SkVector at, double angle)
{
  Mark *added = &self->marks[self->n_marks++ % MOST_MARKS];

  g_free (added->sprite);
  added->sprite = sk_sprite_copy (mark);
  cairo_matrix_init_translate (&added->matrix, at.x, at.y);
  cairo_matrix_rotate (&added->matrix, angle);
}

static SkBitmap *
copy_part (const SkBitmap *source, SkRect area)
{
  SkBitmap *copy = sk_bitmap_new (sk_rect_intersect (area, source->area), FALSE);
  g_autoptr (cairo_t) cr = sk_bitmap_begin (copy);

  cairo_set_source_surface (cr, source->surface, source->area.x, source->area.y);
  cairo_paint (cr);
  copy->bounds = source->bounds;
  copy->scale = source->scale;
  copy->is_opaque = TRUE;
  return copy;
}

static cairo_t *
begin_tile (SkSheet *self, int column, int row)
{
  Tile *tile = &self->tiles[row * TILES_ACROSS + column];
  SkRect whole = self->background->area;
  int side = self->tile_side;

  /* GTK may still hold the pixels that it was given. */
  if (tile->bitmap == NULL || tile->is_shown)
    {
      g_autoptr (SkBitmap) old = tile->bitmap;

      tile->bitmap =
          copy_part (old != NULL ? old : self->background,
                     sk_rect (whole.x + column * side, whole.y + row * side, side, side));
      tile->is_shown = FALSE;
    }
  return sk_bitmap_begin (tile->bitmap);
}

static void
weather_next_tile (SkSheet *self)
{
  int index = self->last_weathered = (self->last_weathered + 1) % (int) G_N_ELEMENTS (self->tiles);
  const SkBitmap *background = self->background;
  g_autoptr (cairo_t) cr = NULL;

  if (self->tiles[index].bitmap == NULL)
    return;

  cr = begin_tile (self, index % TILES_ACROSS, index / TILES_ACROSS);
  cairo_identity_matrix (cr);
  cairo_set_source_surface (cr, background->surface,
                            background->area.x - self->tiles[index].bitmap->area.x,
                            background->area.y - self->tiles[index].bitmap->area.y);
  cairo_paint_with_alpha (cr, WEATHERING);
}

void
sk_sheet_weather (SkSheet *self)
{
  for (int i = 0; i < TILES_WEATHERED_AT_ONCE; i++)
    weather_next_tile (self);
}

static void
paint_on_tile (SkSheet *self, const Mark *mark, int column, int row)
{
  g_autoptr (cairo_t) cr = begin_tile (self, column, row);

  cairo_transform (cr, &mark->matrix);
  sk_sprite_paint (mark->sprite, cr);
}

static void
paint_mark (SkSheet *self, const Mark *mark)
{
  SkRect whole = self->background->area;
  double scale = self->background->scale;
  SkRect touched = sk_rect_intersect (
      sk_rect_transform (sk_rect_transform (mark->sprite->bounds, &mark->matrix),
                         &(cairo_matrix_t){ scale, 0, 0, scale, -whole.x, -whole.y }),
      sk_rect (0, 0, whole.width, whole.height));
  int side = self->tile_side;

  if (sk_rect_is_empty (touched))
    return;

  touched = sk_rect_round_out (touched);
  for (int row = (int) touched.y / side; row * side < touched.y + touched.height; row++)
    for (int column = (int) touched.x / side; column * side < touched.x + touched.width; column++)
      paint_on_tile (self, mark, column, row);
}

static void
paint_new_marks (SkSheet *self, SkBitmap *background)
{
  int first;

  if (background != self->background)
    {
      clear_tiles (self);
      self->background = sk_bitmap_ref (background);
      self->tile_side =
          (int) ceil (MAX (background->area.width, background->area.height) / TILES_ACROSS);
    }

  first = MAX (self->n_painted, self->n_marks - MOST_MARKS);
  self->n_painted = MIN (self->n_marks, first + MOST_MARKS_A_FRAME);
  for (int i = first; i < self->n_painted; i++)
    paint_mark (self, &self->marks[i % MOST_MARKS]);
}

void
sk_draw_sheet (SkDrawing *self, SkSheet *sheet, const SkSprite *background)
{
  SkBitmap *bitmap;

  g_return_if_fail (background->flags & SK_SPRITE_OPAQUE);

  bitmap = sk_drawing_find_bitmap (self, background);
  if (bitmap == NULL)
    {
      sk_draw_box (self, background->bounds, 0, background->color, 1);
      return;
    }

  paint_new_marks (sheet, bitmap);
  if (sheet->n_painted < sheet->n_marks)
    sk_drawing_set_incomplete (self);

  sk_drawing_add_bitmap (self, background, bitmap);
  for (Tile *tile = sheet->tiles; tile < sheet->tiles + G_N_ELEMENTS (sheet->tiles); tile++)
    if (tile->bitmap != NULL)
      {
        sk_drawing_add_bitmap (self, background, tile->bitmap);
        tile->is_shown = TRUE;
      }
}
