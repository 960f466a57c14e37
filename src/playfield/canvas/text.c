/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/canvas/drawing.h"

#include <string.h>

/* Text is laid out at this size, without hinting, so that one layout serves every size. */
#define FONT_SIZE 64.0
#define SHADOW_DROP (0.08 * FONT_SIZE)
#define MOST_LAYOUTS 512

typedef struct
{
  PangoLayout *layout;
  /* With the origin at the left end, and in the vertical middle. */
  SkRect ink;
  double width;
  double height;
  /* Where the text begins in the layout. */
  double left;
} Line;

/* The details of a text's sprite, in the units of its layout. */
typedef struct
{
  double shadow;
  double outline;
  SkColor color;
  SkColor outline_color;
  int max_width;
  char text[];
} Label;

static void
free_line (gpointer data)
{
  Line *line = data;

  g_object_unref (line->layout);
  g_free (line);
}

static PangoContext *
create_context (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = sk_paint_create_font (FONT_SIZE);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_context_set_font_description (context, font);
  return context;
}

static Line *
lay_out (const char *text, int max_width)
{
  PangoContext *context = create_context ();
  Line *line = g_new (Line, 1);
  PangoRectangle ink;
  PangoRectangle logical;

  line->layout = pango_layout_new (context);
  g_object_unref (context);
  pango_layout_set_single_paragraph_mode (line->layout, TRUE);
  pango_layout_set_text (line->layout, text, -1);
  if (max_width > 0)
    {
      pango_layout_set_width (line->layout, max_width * PANGO_SCALE);
      pango_layout_set_ellipsize (line->layout, PANGO_ELLIPSIZE_END);
    }

  pango_layout_get_pixel_extents (line->layout, &ink, &logical);
  line->width = logical.width;
  line->height = logical.height;
  line->left = logical.x;
  line->ink = sk_rect (ink.x - logical.x, ink.y - line->height / 2, ink.width, ink.height);
  return line;
}

/* It lasts until the next call. */
static const Line *
find_line (const char *text, int max_width)
{
  /* Each thread has its own fonts. */
  static GPrivate lines_of_thread = G_PRIVATE_INIT ((GDestroyNotify) g_hash_table_unref);
  GHashTable *lines = g_private_get (&lines_of_thread);
  g_autofree char *key = g_strdup_printf ("%d %s", max_width, text);
  Line *line;

  if (lines == NULL)
    {
      lines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_line);
      g_private_set (&lines_of_thread, lines);
    }

  line = g_hash_table_lookup (lines, key);
  if (line != NULL)
    return line;

  if (g_hash_table_size (lines) == MOST_LAYOUTS)
    g_hash_table_remove_all (lines);
  line = lay_out (text, max_width);
  g_hash_table_insert (lines, g_steal_pointer (&key), line);
  return line;
}

/* Text that fits has no limit, so that it is not laid out again when its room changes. */
static int
choose_max_width (const char *text, const SkTextStyle *style)
{
  double room = style->max_width * FONT_SIZE / style->size;

  return room > 0 && find_line (text, 0)->width > room + 1e-6 ? MAX ((int) room, 1) : 0;
}

static void
show_line (cairo_t *cr, const Line *line, double drop)
{
  cairo_move_to (cr, -line->left, drop - line->height / 2);
  pango_cairo_show_layout (cr, line->layout);
}

static void
paint_label (cairo_t *cr, gconstpointer details)
{
  const Label *label = details;
  const Line *line = find_line (label->text, label->max_width);

  if (label->shadow > 0)
    {
      sk_paint_color (cr, 0x000000, label->shadow);
      show_line (cr, line, SHADOW_DROP + label->outline);
    }
  if (label->outline > 0)
    {
      cairo_move_to (cr, -line->left, -line->height / 2);
      pango_cairo_layout_path (cr, line->layout);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      sk_paint_stroke (cr, label->outline_color, 1, 2 * label->outline);
    }
  sk_paint_color (cr, label->color, 1);
  show_line (cr, line, 0);
}

double
sk_text_measure (const char *text, const SkTextStyle *style)
{
  return find_line (text, choose_max_width (text, style))->width * style->size / FONT_SIZE;
}

double
sk_draw_text (SkDrawing *self, const char *text, SkVector at, const SkTextStyle *style)
{
  int max_width = choose_max_width (text, style);
  const Line *line = find_line (text, max_width);
  double width = line->width * style->size / FONT_SIZE;
  gsize length = strlen (text);
  g_autofree Label *label = g_malloc0 (sizeof (Label) + length + 1);
  /* An older cairo moves each glyph to a whole pixel. */
  double margin = FONT_SIZE * (style->outline + 1 / (style->size * sk_drawing_get_scale (self)));
  /* Urgent, because a text that is late looks like none. */
  SkSprite sprite = { paint_label, sk_rect_grow (line->ink, margin), label,
                      sizeof (Label) + length + 1, .flags = SK_SPRITE_URGENT };

  label->shadow = style->shadow;
  label->outline = style->outline * FONT_SIZE;
  label->color = style->color;
  label->outline_color = style->outline_color;
  label->max_width = max_width;
  memcpy (label->text, text, length + 1);
  sprite.bounds.height += style->shadow > 0 ? SHADOW_DROP : 0;

  sk_draw_save (self);
  sk_draw_translate (self, sk_vector (at.x - style->align * width, at.y));
  sk_draw_scale (self, style->size / FONT_SIZE);
  sk_draw_sprite (self, &sprite, sk_vector (0, 0), 0);
  sk_draw_restore (self);
  return width;
}
