/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/action/scoreboard.h"

#include "core/text.h"
#include "playfield/canvas/player-marks.h"

#include <glib/gi18n.h>

#define PANEL_COLOR 0x161922
#define DIM_TEXT 0xc8cfdc
#define URGENT_TEXT 0xff8a7a
#define GOLD 0xffd54a

#define SWELL_SECONDS 0.6

/* Widths, in heights of a panel. A seat's panel that is too narrow shows no name. */
#define WIDEST_SEAT 3.4
#define NARROWEST_NAMED_SEAT 1.45
#define WIDEST_TEAM 7.5
#define WIDEST_CLOCK 2.2

#define NO_SIDE (-1)

typedef struct
{
  int score;
  /* From 1, when the score has just risen, down to 0. */
  double swell;
  gboolean is_out;
  char *note;
} Entry;

struct SkScoreboard
{
  const SkSeating *seating;
  Entry seats[SK_MAX_SEATS];
  Entry teams[SK_MAX_TEAMS];
  char *clock;
  char *caption;
  gboolean is_urgent;
  gboolean is_reversed;
};

/* Those who compete: the numbers of the teams that have seats, or else of all seats. */
typedef struct
{
  gboolean are_teams;
  int count;
  int numbers[SK_MAX_SEATS];
  const Entry *entries;
} Sides;

typedef struct
{
  int n_rows;
  /* On each side of the clock. */
  int n_columns;
  int gap;
  int panel_width;
  int panel_height;
  int clock_width;
} Grid;

static const SkSeating no_seating;

SkScoreboard *
sk_scoreboard_new (void)
{
  SkScoreboard *self = g_new0 (SkScoreboard, 1);

  self->seating = &no_seating;
  return self;
}

void
sk_scoreboard_begin (SkScoreboard *self, const SkSeating *seating)
{
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    g_free (self->seats[seat].note);
  g_free (self->clock);
  g_free (self->caption);
  *self = (SkScoreboard){ .seating = seating };
}

void
sk_scoreboard_free (SkScoreboard *self)
{
  sk_scoreboard_begin (self, NULL);
  g_free (self);
}

void
sk_scoreboard_reverse (SkScoreboard *self)
{
  self->is_reversed = TRUE;
}

static void
set_score (Entry *entry, int score)
{
  if (score > entry->score)
    entry->swell = 1;
  entry->score = score;
}

static void
set_text (char **field, const char *text)
{
  g_free (*field);
  *field = g_strdup (text);
}

void
sk_scoreboard_set_score (SkScoreboard *self, int seat, int score)
{
  g_return_if_fail (seat >= 0 && seat < SK_MAX_SEATS);

  set_score (&self->seats[seat], score);
}

void
sk_scoreboard_set_team_score (SkScoreboard *self, int team, int score)
{
  g_return_if_fail (team >= 0 && team < SK_MAX_TEAMS);

  set_score (&self->teams[team], score);
}

void
sk_scoreboard_set_out (SkScoreboard *self, int seat, gboolean is_out)
{
  g_return_if_fail (seat >= 0 && seat < SK_MAX_SEATS);

  self->seats[seat].is_out = is_out;
}

void
sk_scoreboard_set_note (SkScoreboard *self, int seat, const char *note)
{
  g_return_if_fail (seat >= 0 && seat < SK_MAX_SEATS);

  set_text (&self->seats[seat].note, note);
}

void
sk_scoreboard_set_clock (SkScoreboard *self, const char *text, gboolean is_urgent)
{
  set_text (&self->clock, text);
  self->is_urgent = is_urgent;
}

void
sk_scoreboard_set_caption (SkScoreboard *self, const char *caption)
{
  set_text (&self->caption, caption);
}

void
sk_scoreboard_advance (SkScoreboard *self, double seconds)
{
  for (Entry *seat = self->seats; seat < self->seats + SK_MAX_SEATS; seat++)
    seat->swell = MAX (seat->swell - seconds / SWELL_SECONDS, 0);
  for (Entry *team = self->teams; team < self->teams + SK_MAX_TEAMS; team++)
    team->swell = MAX (team->swell - seconds / SWELL_SECONDS, 0);
}

/* Standings */

static Sides
list_sides (const SkScoreboard *self)
{
  const SkSetup *setup = &self->seating->setup;
  Sides sides = { .are_teams = setup->n_seats > 0 && sk_setup_has_teams (setup) };

  sides.entries = sides.are_teams ? self->teams : self->seats;
  for (int number = 0; number < (sides.are_teams ? SK_MAX_TEAMS : setup->n_seats); number++)
    if (!sides.are_teams || sk_setup_count_members (setup, number) > 0)
      sides.numbers[sides.count++] = number;
  return sides;
}

static Sides
rank_sides (const SkScoreboard *self)
{
  Sides sides = list_sides (self);

  for (int i = 1; i < sides.count; i++)
    for (int j = i; j > 0; j--)
      {
        int number = sides.numbers[j];

        if (sides.entries[number].score <= sides.entries[sides.numbers[j - 1]].score)
          break;
        sides.numbers[j] = sides.numbers[j - 1];
        sides.numbers[j - 1] = number;
      }
  return sides;
}

/* The side that is ahead of all others, or NO_SIDE. */
static int
find_leader (const SkScoreboard *self)
{
  Sides sides = rank_sides (self);

  if (sides.count < 2
      || sides.entries[sides.numbers[0]].score == sides.entries[sides.numbers[1]].score)
    return NO_SIDE;
  return sides.numbers[0];
}

static const char *
get_name (const SkScoreboard *self, gboolean is_team, int number)
{
  const char *name = is_team ? sk_team_get_name (number) : self->seating->names[number];

  return name != NULL ? name : "";
}

char *
sk_scoreboard_summarize (const SkScoreboard *self)
{
  Sides sides = rank_sides (self);
  int score = sides.entries[sides.numbers[0]].score;

  if (sides.count < 2)
    return g_strdup_printf (_ ("Score: %d"), score);
  if (find_leader (self) == NO_SIDE)
    /* Translators: the highest score, which several have. */
    return g_strdup_printf (_ ("Tied at %d"), score);
  /* Translators: a player or a team, and their score. */
  return sk_text_format (_ ("%s leads with %d"), get_name (self, sides.are_teams, sides.numbers[0]),
                         score);
}

char *
sk_scoreboard_describe (const SkScoreboard *self)
{
  Sides sides = rank_sides (self);
  GString *text = g_string_new (NULL);

  for (const int *number = sides.numbers; number < sides.numbers + sides.count; number++)
    {
      /* Translators: a player or a team, and their score. */
      g_autofree char *part = sk_text_format (
          _ ("%s: %d"), get_name (self, sides.are_teams, *number), sides.entries[*number].score);

      sk_text_append (text, ", ", part);
    }
  return g_string_free (text, FALSE);
}

/* Layout */

static Grid
fit_grid (const Sides *sides, int width, int panel_height, int n_rows)
{
  Grid grid = {
    .n_rows = n_rows,
    .n_columns = MAX ((sides->count + 2 * n_rows - 1) / (2 * n_rows), 1),
    .gap = MAX (panel_height / 11, 2),
    .panel_height = panel_height,
    .clock_width = (int) MIN (WIDEST_CLOCK * panel_height, width * 0.17),
  };
  int room = (width - grid.clock_width) / 2 - grid.gap;

  grid.panel_width = CLAMP (room / grid.n_columns - grid.gap, 1,
                            (int) (panel_height * (sides->are_teams ? WIDEST_TEAM : WIDEST_SEAT)));
  return grid;
}

/* A tall canvas has room for a second row, if one is too tight. */
static Grid
lay_out (const Sides *sides, int width, int height)
{
  int panel_height = (int) sk_paint_enlarge (CLAMP (MIN (height / 13, width / 22), 38, 160),
                                             MIN (height / 7.0, width / 13.0));
  Grid grid = fit_grid (sides, width, panel_height, 1);

  if (sides->count > 2 && height > width * 0.75
      && grid.panel_width < panel_height * (sides->are_teams ? 4 : 2))
    return fit_grid (sides, width, panel_height, 2);
  return grid;
}

static int
measure_grid (const Grid *grid)
{
  return grid->n_rows * (grid->panel_height + grid->gap) + grid->gap;
}

int
sk_scoreboard_get_height (const SkScoreboard *self, int width, int height)
{
  Sides sides = list_sides (self);
  Grid grid = lay_out (&sides, width, height);

  return measure_grid (&grid);
}

/* The panel at @index of @count, with the middle of the clock at an x of 0. */
static SkRect
place_panel (const Grid *grid, int index, int count)
{
  int row = index / (2 * grid->n_columns);
  int n_in_row = MIN (count - row * 2 * grid->n_columns, 2 * grid->n_columns);
  int column = index % (2 * grid->n_columns) - (n_in_row + 1) / 2;
  double start = column < 0 ? -grid->clock_width / 2.0 : grid->clock_width / 2.0 + grid->gap;

  return sk_rect (floor (start) + column * (grid->panel_width + grid->gap),
                  grid->gap + row * (grid->panel_height + grid->gap), grid->panel_width,
                  grid->panel_height);
}

/* Drawing. What is in a panel is measured in its height. */

static void
paint_crown (cairo_t *cr, gconstpointer details)
{
  static const SkVector outline[] = { { -0.75, 0.6 }, { -0.95, -0.5 }, { -0.4, -0.05 },
                                      { 0, -0.75 },   { 0.4, -0.05 },  { 0.95, -0.5 },
                                      { 0.75, 0.6 } };

  sk_path_polygon (cr, outline, G_N_ELEMENTS (outline));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  sk_paint_color (cr, PANEL_COLOR, 1);
  cairo_set_line_width (cr, 0.3);
  cairo_stroke_preserve (cr);
  sk_paint_fill (cr, GOLD, 1);
  sk_paint_box (cr, -0.76, 0.3, 1.52, 0.1, 0xb8860b);
}

static void
draw_crown (SkDrawing *drawing, SkVector center, double radius)
{
  SkSprite crown = { paint_crown, .bounds = sk_rect_around (sk_vector (0, 0), 1.15) };

  sk_draw_save (drawing);
  sk_draw_translate (drawing, center);
  sk_draw_scale (drawing, radius);
  sk_draw_sprite (drawing, &crown, sk_vector (0, 0), 0);
  sk_draw_restore (drawing);
}

/* Draws @text smaller, where sk_draw_text() would cut it short. Returns its width. */
static double
draw_whole_text (SkDrawing *drawing, const char *text, SkVector at, SkTextStyle style)
{
  double room = MAX (style.max_width, 1);

  style.max_width = 0;
  style.size *= MIN (room / sk_text_measure (text, &style), 1);
  return sk_draw_text (drawing, text, at, &style);
}

static double
draw_score (SkDrawing *drawing, const Entry *entry, SkVector at, SkTextStyle style)
{
  double swell = sk_paint_wants_motion () ? 1 + 0.5 * entry->swell * entry->swell : 1;
  char text[12];
  double width;

  g_snprintf (text, sizeof text, "%d", entry->score);
  sk_draw_save (drawing);
  sk_draw_translate (drawing, at);
  sk_draw_stretch (drawing, swell, swell);
  width = draw_whole_text (drawing, text, sk_vector (0, 0), style);
  sk_draw_restore (drawing);
  return width;
}

static void
draw_back (SkDrawing *drawing, SkRect panel, SkColor color, double tint, SkColor edge)
{
  double radius = 0.18 * panel.height;
  double thickness = MAX (round (panel.height / 30), 1);

  sk_draw_box (drawing, panel, radius, sk_color_mix (PANEL_COLOR, color, tint), 0.94);
  sk_draw_outline (drawing, sk_rect_grow (panel, -thickness / 2), radius, thickness, edge, 1);
}

static SkColor
get_plain_edge (void)
{
  return sk_color_mix (PANEL_COLOR, 0xffffff, 0.16);
}

static void
draw_named_seat (const SkScoreboard *self, SkDrawing *drawing, SkRect panel, int seat,
                 gboolean is_leader)
{
  const Entry *entry = &self->seats[seat];
  double unit = panel.height;
  double right = panel.x + panel.width - 0.14 * unit;
  SkVector at = { panel.x + 0.72 * unit, panel.y + 0.66 * unit };
  g_autofree char *name = sk_seating_dup_short_name (self->seating, seat);
  SkTextStyle note = { 0.32 * unit, GOLD, .align = 1 };

  sk_draw_text (
      drawing, name, sk_vector (panel.x + 0.14 * unit, panel.y + 0.22 * unit),
      &(SkTextStyle){ MAX (0.27 * unit, 11), 0xffffff, .max_width = panel.width - 0.28 * unit });
  sk_draw_badge (drawing, seat, sk_seat_get_color (seat), sk_vector (panel.x + 0.38 * unit, at.y),
                 0.26 * unit);
  at.x += draw_score (
      drawing, entry, at,
      (SkTextStyle){ 0.56 * unit, is_leader ? GOLD : 0xffffff, .max_width = right - at.x });
  if (is_leader && right - at.x > 0.42 * unit)
    {
      draw_crown (drawing, sk_vector (at.x + 0.28 * unit, at.y), 0.2 * unit);
      at.x += 0.5 * unit;
    }
  if (entry->note != NULL && sk_text_measure (entry->note, &note) < right - at.x - 0.08 * unit)
    sk_draw_text (drawing, entry->note, sk_vector (right, at.y), &note);
}

static void
draw_seat (const SkScoreboard *self, SkDrawing *drawing, SkRect panel, int seat, gboolean is_leader)
{
  const Entry *entry = &self->seats[seat];
  SkColor color = sk_seat_get_color (seat);
  gboolean is_here = self->seating->is_here[seat];
  double unit = panel.height;
  double middle = panel.x + panel.width / 2;

  draw_back (drawing, panel, color, (entry->is_out ? 0 : 0.16) + 0.3 * entry->swell,
             is_here ? color : get_plain_edge ());
  sk_draw_save (drawing);
  sk_draw_fade (drawing, entry->is_out || self->seating->is_away[seat] ? 0.55 : 1);
  if (panel.width >= NARROWEST_NAMED_SEAT * unit)
    draw_named_seat (self, drawing, panel, seat, is_leader);
  else
    {
      sk_draw_badge (drawing, seat, color, sk_vector (middle, panel.y + 0.28 * unit), 0.22 * unit);
      draw_score (drawing, entry, sk_vector (middle, panel.y + 0.73 * unit),
                  (SkTextStyle){ 0.44 * unit, is_leader ? GOLD : 0xffffff, .align = 0.5,
                                 .max_width = panel.width - 4 });
    }
  sk_draw_restore (drawing);
}

/* The badges of @team in @row, each with its own score if there is room. */
static void
draw_members (const SkScoreboard *self, SkDrawing *drawing, SkRect row, int team)
{
  const SkSetup *setup = &self->seating->setup;
  double radius = row.height / 2;
  double step = MIN (row.width / sk_setup_count_members (setup, team), 5.4 * radius);
  SkVector at = { row.x + MIN (radius, step / 2), row.y + radius };

  for (int seat = 0; seat < setup->n_seats; seat++)
    if (sk_setup_get_team (setup, seat) == team)
      {
        sk_draw_save (drawing);
        sk_draw_fade (drawing, self->seats[seat].is_out || self->seating->is_away[seat] ? 0.45 : 1);
        sk_draw_badge (drawing, seat, sk_team_get_color (team), at, MIN (radius, 0.6 * step));
        if (step > 4 * radius)
          draw_score (drawing, &self->seats[seat], sk_vector (at.x + 1.3 * radius, at.y),
                      (SkTextStyle){ 1.6 * radius, 0xffffff, .max_width = step - 2.5 * radius });
        sk_draw_restore (drawing);
        at.x += step;
      }
}

/* Its score is at the end that is nearer to the clock. */
static void
draw_team (const SkScoreboard *self, SkDrawing *drawing, SkRect panel, int team, gboolean is_leader)
{
  const Entry *entry = &self->teams[team];
  SkColor color = sk_team_get_color (team);
  gboolean is_left = panel.x < 0;
  double unit = panel.height;
  double width = round (MIN (1.5 * unit, 0.32 * panel.width));
  SkRect block = { panel.x + is_left * (panel.width - width), panel.y, width, unit };
  SkRect row = { panel.x + !is_left * width + 0.16 * unit, panel.y + 0.45 * unit,
                 panel.width - width - 0.32 * unit, 0.46 * unit };
  double taken;

  draw_back (drawing, panel, color, 0.16 + 0.3 * entry->swell, get_plain_edge ());
  sk_draw_box (drawing, block, 0.18 * unit, color, 1);
  draw_score (drawing, entry, sk_vector (block.x + width / 2, panel.y + unit / 2),
              (SkTextStyle){ 0.76 * unit, sk_color_get_ink (color), .align = 0.5,
                             .max_width = 0.86 * width });
  taken = sk_draw_text (
      drawing, sk_team_get_name (team), sk_vector (row.x, panel.y + 0.23 * unit),
      &(SkTextStyle){ MAX (0.28 * unit, 11), 0xffffff, .max_width = MAX (row.width, 1) });
  if (is_leader && row.width - taken > 0.42 * unit)
    draw_crown (drawing, sk_vector (row.x + taken + 0.28 * unit, panel.y + 0.24 * unit),
                0.16 * unit);
  draw_members (self, drawing, row, team);
}

static void
draw_clock (const SkScoreboard *self, SkDrawing *drawing, const Grid *grid)
{
  SkRect panel = { floor (-grid->clock_width / 2.0), grid->gap, grid->clock_width,
                   measure_grid (grid) - 2 * grid->gap };
  double unit = grid->panel_height;
  double middle = panel.y + panel.height / 2;
  gboolean has_caption = self->caption != NULL;

  if (self->clock == NULL)
    return;

  sk_draw_box (drawing, panel, 0.18 * unit, self->is_urgent ? 0x4a1016 : 0x0c0e14, 0.94);
  draw_whole_text (drawing, self->clock, sk_vector (0, middle - has_caption * 0.15 * unit),
                   (SkTextStyle){ (has_caption ? 0.54 : 0.64) * unit,
                                  self->is_urgent ? URGENT_TEXT : 0xffffff, .align = 0.5,
                                  .max_width = 0.86 * panel.width });
  if (has_caption)
    draw_whole_text (drawing, self->caption, sk_vector (0, middle + 0.3 * unit),
                     (SkTextStyle){ MAX (0.24 * unit, 10), DIM_TEXT, .align = 0.5,
                                    .max_width = 0.92 * panel.width });
}

void
sk_scoreboard_draw (const SkScoreboard *self, SkDrawing *drawing)
{
  Sides sides = list_sides (self);
  Grid grid = lay_out (&sides, sk_drawing_get_width (drawing), sk_drawing_get_height (drawing));
  int leader = find_leader (self);

  sk_draw_save (drawing);
  sk_draw_translate (drawing, sk_vector (floor (sk_drawing_get_width (drawing) / 2.0), 0));
  draw_clock (self, drawing, &grid);
  for (int i = 0; i < sides.count; i++)
    {
      SkRect panel = place_panel (&grid, self->is_reversed ? sides.count - 1 - i : i, sides.count);

      if (sides.are_teams)
        draw_team (self, drawing, panel, sides.numbers[i], sides.numbers[i] == leader);
      else
        draw_seat (self, drawing, panel, sides.numbers[i], sides.numbers[i] == leader);
    }
  sk_draw_restore (drawing);
}
