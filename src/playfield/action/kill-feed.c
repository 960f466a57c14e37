/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/action/kill-feed.h"

#include "playfield/canvas/player-marks.h"

#define MOST_LINES 4
#define LINE_SECONDS 4.0
#define ARRIVAL_SECONDS 0.18
#define FADE_SECONDS 0.4

#define PANEL_COLOR 0x11141c
#define NEWS_COLOR 0xffd54a

/* In heights of the font. */
#define LINE_HEIGHT 1.7
#define LINE_SPACING 1.9
#define PADDING 0.4
#define BADGE_WIDTH 1.55
#define ICON_WIDTH 2.2
#define LONGEST_NAME 8

typedef struct
{
  /* Either may be SK_NO_SEAT. Between them stands the icon, or else the news. */
  int first;
  int second;
  SkSprite *icon;
  char *news;
  double age;
} Line;

struct SkKillFeed
{
  const SkSeating *seating;
  /* The newest first. */
  Line lines[MOST_LINES];
  int n_lines;
};

SkKillFeed *
sk_kill_feed_new (void)
{
  return g_new0 (SkKillFeed, 1);
}

static void
drop_oldest (SkKillFeed *self)
{
  Line *line = &self->lines[--self->n_lines];

  g_free (line->icon);
  g_free (line->news);
}

void
sk_kill_feed_begin (SkKillFeed *self, const SkSeating *seating)
{
  while (self->n_lines > 0)
    drop_oldest (self);
  self->seating = seating;
}

void
sk_kill_feed_free (SkKillFeed *self)
{
  sk_kill_feed_begin (self, NULL);
  g_free (self);
}

static void
add_line (SkKillFeed *self, Line line)
{
  if (self->n_lines == MOST_LINES)
    drop_oldest (self);
  for (int i = self->n_lines++; i > 0; i--)
    self->lines[i] = self->lines[i - 1];
  self->lines[0] = line;
}

static void
paint_arrow (cairo_t *cr, gconstpointer details)
{
  static const SkVector arrow[] = { { -0.8, -0.2 }, { 0.1, -0.2 }, { 0.1, -0.6 }, { 0.9, 0 },
                                    { 0.1, 0.6 },   { 0.1, 0.2 },  { -0.8, 0.2 } };

  sk_path_polygon (cr, arrow, G_N_ELEMENTS (arrow));
  sk_paint_fill (cr, 0xffffff, 1);
}

void
sk_kill_feed_add (SkKillFeed *self, int killer, int victim, const SkSprite *icon)
{
  SkSprite arrow = { paint_arrow, .bounds = sk_rect (-1, -1, 2, 2) };

  g_return_if_fail (killer >= SK_NO_SEAT && killer < SK_MAX_SEATS);
  g_return_if_fail (victim >= 0 && victim < SK_MAX_SEATS);

  add_line (self, (Line){ killer != victim ? killer : SK_NO_SEAT, victim,
                          .icon = sk_sprite_copy (icon != NULL ? icon : &arrow) });
}

void
sk_kill_feed_add_news (SkKillFeed *self, int seat, const char *text)
{
  g_return_if_fail (seat >= SK_NO_SEAT && seat < SK_MAX_SEATS);

  add_line (self, (Line){ seat, SK_NO_SEAT, .news = g_strdup (text) });
}

void
sk_kill_feed_advance (SkKillFeed *self, double seconds)
{
  for (int i = 0; i < self->n_lines; i++)
    self->lines[i].age += seconds;
  while (self->n_lines > 0 && self->lines[self->n_lines - 1].age >= LINE_SECONDS)
    drop_oldest (self);
}

static double
measure_player (const SkKillFeed *self, int seat, const SkTextStyle *style)
{
  g_autofree char *name = NULL;

  if (seat == SK_NO_SEAT)
    return 0;

  name = sk_seating_dup_short_name (self->seating, seat);
  return BADGE_WIDTH * style->size + sk_text_measure (name, style);
}

static void
draw_player (const SkKillFeed *self, SkDrawing *drawing, int seat, SkVector at, SkTextStyle style)
{
  g_autofree char *name = NULL;
  SkColor color;

  if (seat == SK_NO_SEAT)
    return;

  name = sk_seating_dup_short_name (self->seating, seat);
  color = sk_player_get_color (&self->seating->setup, seat);
  style.color = sk_color_mix (color, 0xffffff, 0.45);
  sk_draw_badge (drawing, seat, color, sk_vector (at.x + 0.6 * style.size, at.y),
                 0.68 * style.size);
  sk_draw_text (drawing, name, sk_vector (at.x + BADGE_WIDTH * style.size, at.y), &style);
}

static void
draw_icon (SkDrawing *drawing, const SkSprite *icon, SkVector center, double radius)
{
  sk_draw_save (drawing);
  sk_draw_translate (drawing, center);
  sk_draw_scale (drawing, radius);
  sk_draw_sprite (drawing, icon, sk_vector (0, 0), 0);
  sk_draw_restore (drawing);
}

/* The opacity of a line in @panel, given the craft that it might hide. */
static double
make_way (SkRect panel, const SkVector *craft, int n_craft)
{
  double opacity = 1;

  for (const SkVector *at = craft; at < craft + n_craft; at++)
    {
      SkVector nearest = { CLAMP (at->x, panel.x, panel.x + panel.width),
                           CLAMP (at->y, panel.y, panel.y + panel.height) };
      double distance = sk_vector_distance (nearest, *at) / panel.height;

      opacity = MIN (opacity, sk_mix (0.2, 1, sk_smooth_step (0.8, 2, distance)));
    }
  return opacity;
}

/* Draws @line against the right end of @row. */
static void
draw_line (const SkKillFeed *self, SkDrawing *drawing, const Line *line, SkRect row,
           const SkVector *craft, int n_craft)
{
  double size = row.height / LINE_HEIGHT;
  double room = row.width - (2 * PADDING + 2 * BADGE_WIDTH + ICON_WIDTH) * size;
  SkTextStyle name = { size, .max_width = CLAMP (room / 2, 1, LONGEST_NAME * size) };
  double first = measure_player (self, line->first, &name);
  double second = measure_player (self, line->second, &name);
  SkTextStyle news = { size, NEWS_COLOR, .align = 0.5,
                       .max_width = MAX (row.width - first - 4 * PADDING * size, 1) };
  double middle = line->news != NULL ? sk_text_measure (line->news, &news) + 2 * PADDING * size
                                     : ICON_WIDTH * size;
  double width = first + middle + second + 2 * PADDING * size;
  SkRect panel = { row.x + row.width - width, row.y, width, row.height };
  SkVector at = { panel.x + PADDING * size, row.y + row.height / 2 };

  sk_draw_save (drawing);
  sk_draw_fade (drawing,
                MIN (line->age / ARRIVAL_SECONDS, (LINE_SECONDS - line->age) / FADE_SECONDS));
  sk_draw_fade (drawing, make_way (panel, craft, n_craft));
  sk_draw_box (drawing, panel, 0.4 * size, PANEL_COLOR, 0.8);
  draw_player (self, drawing, line->first, at, name);
  at.x += first + middle / 2;
  if (line->news != NULL)
    sk_draw_text (drawing, line->news, at, &news);
  else
    draw_icon (drawing, line->icon, at, 0.72 * size);
  at.x += middle / 2;
  draw_player (self, drawing, line->second, at, name);
  sk_draw_restore (drawing);
}

void
sk_kill_feed_draw (const SkKillFeed *self, SkDrawing *drawing, SkRect area, const SkVector *craft,
                   int n_craft)
{
  double usual =
      MAX (MIN (sk_drawing_get_width (drawing) / 88, sk_drawing_get_height (drawing) / 48), 12);
  double size = sk_paint_enlarge (usual, 1.6 * usual);
  SkRect row = { area.x, area.y, area.width, LINE_HEIGHT * size };

  for (const Line *line = self->lines;
       line < self->lines + self->n_lines && row.y + row.height <= area.y + area.height; line++)
    {
      draw_line (self, drawing, line, row, craft, n_craft);
      row.y += LINE_SPACING * size
               * (sk_paint_wants_motion () ? sk_smooth_step (0, ARRIVAL_SECONDS, line->age) : 1);
    }
}
