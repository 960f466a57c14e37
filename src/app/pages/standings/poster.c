/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/standings/poster.h"

#include "app/pages/standings/wording.h"
#include "playfield/paint/paint.h"

#include <glib/gi18n.h>

#define WIDTH 1080
#define MARGIN 60
#define INNER_WIDTH (WIDTH - 2 * MARGIN)
#define HEAD_HEIGHT 270
#define ROW_HEIGHT 68
#define AWARDS_HEIGHT 190
#define FOOT_HEIGHT 170
#define GAP 8
#define COLUMN_WIDTH 140
#define N_COLUMNS 3
#define MOST_ROWS 64

#define GOLD 0xf6c445
#define WHITE 0xffffff
#define PALE 0xcfc3ea
#define INK 0x2b1d00

typedef struct
{
  double size;
  SkColor color;
  PangoAlignment alignment;
  /* What does not fit in so many lines is cut short. 0 stands for 1. */
  int n_lines;
} Style;

/* In the middle, from top to bottom, of the box at @corner. */
static void
draw_text (cairo_t *cr, const char *text, SkVector corner, SkVector size, Style style)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = sk_paint_create_font (style.size);
  int height;

  pango_layout_set_font_description (layout, font);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_alignment (layout, style.alignment);
  pango_layout_set_width (layout, pango_units_from_double (size.x));
  pango_layout_set_height (layout, -MAX (style.n_lines, 1));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, NULL, &height);

  sk_paint_color (cr, style.color, 1);
  cairo_move_to (cr, corner.x, corner.y + (size.y - height) / 2);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
draw_centred (cairo_t *cr, const char *text, double top, double height, Style style)
{
  style.alignment = PANGO_ALIGN_CENTER;
  draw_text (cr, text, (SkVector){ MARGIN, top }, (SkVector){ INNER_WIDTH, height }, style);
}

static void
draw_ground (cairo_t *cr, int height)
{
  static const SkColor flags[] = { GOLD, 0xff6b81, 0x5fd4f4, 0x8ff0a4 };
  const double flag_width = WIDTH / 18.0;

  sk_paint_gradient (cr, (SkVector){ 0, 0 }, (SkVector){ 0, height }, 0x401a64, 0x140c2e);
  cairo_paint (cr);
  sk_paint_glow (cr, (SkVector){ WIDTH / 2.0, 110 }, WIDTH / 2.0, GOLD, 0.18);
  for (int i = 0; i * flag_width < WIDTH; i++)
    {
      const SkVector flag[] = { { i * flag_width + 4, 0 },
                                { (i + 1) * flag_width - 4, 0 },
                                { (i + 0.5) * flag_width, 40 } };

      sk_path_polygon (cr, flag, G_N_ELEMENTS (flag));
      sk_paint_fill (cr, flags[i % G_N_ELEMENTS (flags)], 0.9);
    }
}

static void
draw_cell (cairo_t *cr, const char *text, int column, double top, Style style)
{
  double left = WIDTH - MARGIN - 28 - (N_COLUMNS - column) * COLUMN_WIDTH;

  style.alignment = PANGO_ALIGN_RIGHT;
  draw_text (cr, text, (SkVector){ left, top }, (SkVector){ COLUMN_WIDTH, ROW_HEIGHT - GAP },
             style);
}

static void
draw_row (cairo_t *cr, const SkStanding *line, double top)
{
  static const SkColor medals[] = { GOLD, 0xc8cdd6, 0xdd9a62 };
  const int values[N_COLUMNS] = { line->played, line->won, line->points };
  const double height = ROW_HEIGHT - GAP;
  gboolean has_medal = line->place >= 1 && line->place <= 3 && line->points > 0;
  gboolean is_first = has_medal && line->place == 1;
  g_autofree char *place = g_strdup_printf ("%d", line->place);

  sk_path_rounded (cr, MARGIN, top, INNER_WIDTH, height, 16);
  sk_paint_fill (cr, is_first ? GOLD : WHITE, is_first ? 0.3 : 0.08);
  if (has_medal)
    {
      sk_path_circle (cr, (SkVector){ MARGIN + 40, top + height / 2 }, 22);
      sk_paint_fill (cr, medals[line->place - 1], 1);
    }
  draw_text (
      cr, place, (SkVector){ MARGIN, top }, (SkVector){ 80, height },
      (Style){ .size = 26, .color = has_medal ? INK : WHITE, .alignment = PANGO_ALIGN_CENTER });
  draw_text (cr, line->name, (SkVector){ MARGIN + 84, top },
             (SkVector){ INNER_WIDTH - 84 - N_COLUMNS * COLUMN_WIDTH, height },
             (Style){ .size = 30, .color = WHITE });
  for (int column = 0; column < N_COLUMNS; column++)
    {
      g_autofree char *value = g_strdup_printf ("%d", values[column]);
      gboolean is_points = column == N_COLUMNS - 1;

      draw_cell (cr, value, column, top,
                 (Style){ .size = is_points ? 32 : 26, .color = is_points ? WHITE : PALE });
    }
}

static void
draw_award (cairo_t *cr, SkAwardKind kind, const SkAward *award, SkVector corner, double width)
{
  g_autofree char *holders = sk_award_list_holders (award);
  g_autofree char *value = sk_award_describe_value (kind, award->value);
  const SkVector line = { width - 2 * GAP, 40 };
  double left = corner.x + GAP;

  sk_path_rounded (cr, corner.x, corner.y, width, 160, 20);
  sk_paint_fill (cr, WHITE, 0.08);
  draw_text (cr, sk_award_get_title (kind), (SkVector){ left, corner.y + 14 }, line,
             (Style){ 21, GOLD, PANGO_ALIGN_CENTER, 1 });
  draw_text (cr, holders, (SkVector){ left, corner.y + 60 }, line,
             (Style){ award->n_names > 1 ? 21 : 28, WHITE, PANGO_ALIGN_CENTER, 2 });
  draw_text (cr, value, (SkVector){ left, corner.y + 108 }, line,
             (Style){ 19, PALE, PANGO_ALIGN_CENTER, 1 });
}

static int
count_awards (const SkStandings *standings)
{
  int count = 0;

  for (SkAwardKind kind = 0; kind < SK_N_AWARDS; kind++)
    count += standings->awards[kind].n_names > 0;
  return count;
}

static void
draw_awards (cairo_t *cr, const SkStandings *standings, double top)
{
  double step = (double) (INNER_WIDTH + GAP) / MAX (count_awards (standings), 1);
  SkVector corner = { MARGIN, top + 3 * GAP };

  for (SkAwardKind kind = 0; kind < SK_N_AWARDS; kind++)
    if (standings->awards[kind].n_names > 0)
      {
        draw_award (cr, kind, &standings->awards[kind], corner, step - GAP);
        corner.x += step;
      }
}

cairo_surface_t *
sk_standings_draw_poster (const SkStandings *standings, const char *headline, const char *caption)
{
  const char *const headings[N_COLUMNS] = { _ ("Played"), _ ("Won"), _ ("Points") };
  int n_rows = (int) MIN (standings->players->len, MOST_ROWS);
  int table_end = HEAD_HEIGHT + n_rows * ROW_HEIGHT;
  int foot = table_end + (count_awards (standings) > 0 ? AWARDS_HEIGHT : 0);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, foot + FOOT_HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  draw_ground (cr, foot + FOOT_HEIGHT);
  draw_centred (
      cr, headline, 65, 100,
      (Style){ .size = g_utf8_strlen (headline, -1) > 26 ? 38 : 58, .color = GOLD, .n_lines = 2 });
  draw_centred (cr, caption, 160, 50, (Style){ .size = 25, .color = WHITE });
  for (int column = 0; column < N_COLUMNS; column++)
    draw_cell (cr, headings[column], column, HEAD_HEIGHT - 52,
               (Style){ .size = 19, .color = PALE });
  for (int i = 0; i < n_rows; i++)
    draw_row (cr, &g_array_index (standings->players, SkStanding, i), HEAD_HEIGHT + i * ROW_HEIGHT);
  draw_awards (cr, standings, table_end);
  draw_centred (cr, sk_standings_describe_rule (), foot + 15, 85,
                (Style){ .size = 17, .color = PALE, .n_lines = 3 });
  draw_centred (cr, "Skirmish", foot + 100, 50, (Style){ .size = 26, .color = GOLD });
  return surface;
}
