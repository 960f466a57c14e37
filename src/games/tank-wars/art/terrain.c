/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tank-wars/art/terrain.h"

#include "games/tank-wars/art/ground-art.h"
#include "games/tank-wars/art/tank-art.h"
#include "games/tank-wars/art/wall-art.h"

/* GTK holds on to what it was given, so cairo copies a picture before it changes it. In tiles,
 * only the tile under a tank is copied. */
#define TILE_SIZE 192

/* In mid-fight, a new size must last this many frames before the picture is drawn for it. */
#define SETTLING_FRAMES 8

/* This many marks are drawn again after a resize. */
#define MOST_MARKS 4096

typedef struct
{
  cairo_surface_t *surface;
  GdkRectangle area;
  /* The part that must be drawn afresh, if it has a width. */
  GdkRectangle stale;
} Tile;

struct SkTankTerrain
{
  SkTankLayout layout;
  /* The last that was asked for, and for how many frames. */
  SkTankLayout wanted;
  int n_steady_frames;
  /* As it is in the tiles. */
  SkArena arena;
  /* The ground and its marks, without the walls. NULL until the first frame. */
  cairo_surface_t *ground;
  GArray *tiles;
  SkTankMark marks[MOST_MARKS];
  int n_marks;
  int n_marks_drawn;
};

SkTankLayout
sk_tank_layout_new (int width, int height, int scale_factor)
{
  int hud_height = (int) sk_paint_enlarge (CLAMP (MIN (height / 11, width / 13), 44, 110),
                                           MIN (height / 6.5, width / 11.0));
  double size = MIN (width / (SK_ARENA_WIDTH + 2 * SK_TANK_RAMPART),
                     (height - hud_height) / (SK_ARENA_HEIGHT + 2 * SK_TANK_RAMPART));

  /* Whole pixels keep the cells seamless, but a small window has none to spare. */
  size = size * scale_factor < 12 ? MAX (size, 1) : floor (size * scale_factor) / scale_factor;
  return (SkTankLayout){
    .width = width,
    .height = height,
    .scale_factor = scale_factor,
    .hud_height = hud_height,
    .origin = sk_vector (round ((width - SK_ARENA_WIDTH * size) / 2),
                         round ((height + hud_height - SK_ARENA_HEIGHT * size) / 2)),
    .cell_size = size,
  };
}

void
sk_tank_layout_apply (const SkTankLayout *self, cairo_t *cr)
{
  cairo_translate (cr, self->origin.x, self->origin.y);
  cairo_scale (cr, self->cell_size, self->cell_size);
}

static void
clear_tile (gpointer tile)
{
  cairo_surface_destroy (((Tile *) tile)->surface);
}

SkTankTerrain *
sk_tank_terrain_new (void)
{
  SkTankTerrain *self = g_new0 (SkTankTerrain, 1);

  self->tiles = g_array_new (FALSE, FALSE, sizeof (Tile));
  g_array_set_clear_func (self->tiles, clear_tile);
  return self;
}

void
sk_tank_terrain_free (SkTankTerrain *self)
{
  g_clear_pointer (&self->ground, cairo_surface_destroy);
  g_array_unref (self->tiles);
  g_free (self);
}

void
sk_tank_terrain_reset (SkTankTerrain *self)
{
  if (self->n_marks > 0)
    g_clear_pointer (&self->ground, cairo_surface_destroy);
  self->n_marks = self->n_marks_drawn = 0;
}

void
sk_tank_terrain_mark (SkTankTerrain *self, SkTankMark mark)
{
  self->marks[self->n_marks++ % MOST_MARKS] = mark;
}

static void
draw_mark (cairo_t *cr, const SkTankMark *mark, const SkTankTheme *theme)
{
  cairo_save (cr);
  cairo_translate (cr, mark->position.x, mark->position.y);
  cairo_rotate (cr, mark->angle);
  if (mark->kind == SK_MARK_TREAD)
    sk_tank_draw_tread_marks (cr, mark->tank_kind, theme->dirt);
  else if (mark->kind == SK_MARK_WRECK)
    sk_tank_draw_scrap (cr, mark->tank_kind);
  else
    {
      sk_paint_glow (cr, sk_vector (0, 0), mark->size, 0x100c0a, MIN (0.2 + mark->size * 0.3, 0.8));
      for (int i = 0; i < 22; i++)
        {
          SkVector tip = sk_vector_polar (
              i * SK_TURN / 22, mark->size * (i % 2 == 0 ? 0.25 : 0.55 + i * 7 % 5 * 0.1));

          cairo_line_to (cr, tip.x, tip.y);
        }
      sk_paint_fill (cr, 0x100c0a, 0.13);
    }
  cairo_restore (cr);
}

/* A surface that is drawn on in the widget's own pixels, wherever in the widget @area lies. */
static cairo_surface_t *
create_surface (const GdkRectangle *area, int scale)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, area->width * scale, area->height * scale);

  cairo_surface_set_device_scale (surface, scale, scale);
  cairo_surface_set_device_offset (surface, -area->x * scale, -area->y * scale);
  return surface;
}

/* The pixels within @reach cells of @center. */
static GdkRectangle
get_area (const SkTankTerrain *self, SkVector center, double reach)
{
  const SkTankLayout *layout = &self->layout;
  SkVector middle = sk_vector_add (layout->origin, sk_vector_scale (center, layout->cell_size));
  int radius = (int) ceil (reach * layout->cell_size) + 1;

  return (GdkRectangle){ (int) middle.x - radius, (int) middle.y - radius, 2 * radius, 2 * radius };
}

static void
draw_on (const SkTankTerrain *self, cairo_surface_t *surface, const SkTankMark *mark)
{
  g_autoptr (cairo_t) cr = cairo_create (surface);

  sk_tank_layout_apply (&self->layout, cr);
  draw_mark (cr, mark, sk_tank_theme_get (self->arena.kind));
}

/* Marks @area to be drawn afresh; or, given @tread marks, which never lie under a wall, adds them.
 */
static void
touch (SkTankTerrain *self, GdkRectangle area, const SkTankMark *tread)
{
  for (guint i = 0; i < self->tiles->len; i++)
    {
      Tile *tile = &g_array_index (self->tiles, Tile, i);
      GdkRectangle part;

      if (!gdk_rectangle_intersect (&area, &tile->area, &part))
        continue;
      if (tread != NULL)
        draw_on (self, tile->surface, tread);
      else
        gdk_rectangle_union (&part, tile->stale.width > 0 ? &tile->stale : &part, &tile->stale);
    }
}

static void
refresh_tile (const SkTankTerrain *self, Tile *tile)
{
  g_autoptr (cairo_t) cr = cairo_create (tile->surface);

  gdk_cairo_rectangle (cr, &tile->stale);
  cairo_clip (cr);
  cairo_set_source_surface (cr, self->ground, 0, 0);
  cairo_paint (cr);
  sk_tank_layout_apply (&self->layout, cr);
  sk_tank_draw_walls (cr, &self->arena);
  sk_tank_draw_rampart (cr, &self->arena);
  tile->stale.width = 0;
}

static void
draw_new_marks (SkTankTerrain *self)
{
  for (int i = MAX (self->n_marks_drawn, self->n_marks - MOST_MARKS); i < self->n_marks; i++)
    {
      const SkTankMark *mark = &self->marks[i % MOST_MARKS];

      draw_on (self, self->ground, mark);
      touch (self, get_area (self, mark->position, mark->size),
             mark->kind == SK_MARK_TREAD ? mark : NULL);
    }
  self->n_marks_drawn = self->n_marks;
}

static void
draw_ground (SkTankTerrain *self)
{
  g_autoptr (cairo_t) cr = cairo_create (self->ground);

  sk_tank_layout_apply (&self->layout, cr);
  sk_tank_draw_ground (cr, &self->arena);
}

static void
rebuild (SkTankTerrain *self)
{
  const SkTankLayout *layout = &self->layout;
  const GdkRectangle all = { -SK_TANK_TERRAIN_BLEED, -SK_TANK_TERRAIN_BLEED,
                             layout->width + 2 * SK_TANK_TERRAIN_BLEED,
                             layout->height + 2 * SK_TANK_TERRAIN_BLEED };

  g_array_set_size (self->tiles, 0);
  g_clear_pointer (&self->ground, cairo_surface_destroy);
  self->ground = create_surface (&all, layout->scale_factor);
  draw_ground (self);
  self->n_marks_drawn = 0;
  draw_new_marks (self);

  for (int y = all.y; y < all.y + all.height; y += TILE_SIZE)
    for (int x = all.x; x < all.x + all.width; x += TILE_SIZE)
      {
        Tile tile = { .area = { x, y, TILE_SIZE, TILE_SIZE } };

        gdk_rectangle_intersect (&tile.area, &all, &tile.area);
        tile.surface = create_surface (&tile.area, layout->scale_factor);
        g_array_append_val (self->tiles, tile);
      }
  touch (self, all, NULL);
}

static void
follow_arena (SkTankTerrain *self, const SkArena *arena)
{
  SkArena before = self->arena;

  self->arena = *arena;
  for (int y = 0; y < SK_ARENA_HEIGHT; y++)
    for (int x = 0; x < SK_ARENA_WIDTH; x++)
      if (before.cells[y][x] != arena->cells[y][x])
        touch (self, get_area (self, sk_cell_center (x, y), 1.5), NULL);
}

static gboolean
is_same_size (const SkTankLayout *first, const SkTankLayout *second)
{
  return first->width == second->width && first->height == second->height
         && first->hud_height == second->hud_height;
}

static gboolean
needs_rebuild (SkTankTerrain *self, const SkTankLayout *layout, SkArenaKind kind,
               gboolean is_moving)
{
  self->n_steady_frames =
      is_same_size (layout, &self->wanted) ? MIN (self->n_steady_frames + 1, SETTLING_FRAMES) : 0;
  self->wanted = *layout;

  if (self->ground == NULL || kind != self->arena.kind
      || layout->scale_factor != self->layout.scale_factor)
    return TRUE;
  return !is_same_size (layout, &self->layout)
         && (!is_moving || self->n_steady_frames == SETTLING_FRAMES);
}

/* Makes the picture that there is stand in for one of the wanted size. */
static void
stretch (const SkTankTerrain *self, cairo_t *cr)
{
  const SkTankTheme *theme = sk_tank_theme_get (self->arena.kind);

  sk_paint_color (cr, sk_color_mix (theme->ground_patch, theme->shadow, 0.6), 1);
  cairo_paint (cr);
  sk_tank_layout_apply (&self->wanted, cr);
  cairo_scale (cr, 1 / self->layout.cell_size, 1 / self->layout.cell_size);
  cairo_translate (cr, -self->layout.origin.x, -self->layout.origin.y);
}

void
sk_tank_terrain_draw (SkTankTerrain *self, cairo_t *cr, const SkTankLayout *layout,
                      const SkArena *arena, gboolean is_moving)
{
  if (needs_rebuild (self, layout, arena->kind, is_moving))
    {
      self->layout = *layout;
      self->arena = *arena;
      rebuild (self);
    }
  follow_arena (self, arena);
  draw_new_marks (self);

  cairo_save (cr);
  if (!is_same_size (layout, &self->layout))
    stretch (self, cr);

  /* Hard edges, or the tiles would show seams at a fractional scale. */
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  for (guint i = 0; i < self->tiles->len; i++)
    {
      Tile *tile = &g_array_index (self->tiles, Tile, i);

      if (tile->stale.width > 0)
        refresh_tile (self, tile);
      cairo_set_source_surface (cr, tile->surface, 0, 0);
      cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
      gdk_cairo_rectangle (cr, &tile->area);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}
