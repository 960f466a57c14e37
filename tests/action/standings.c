/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/standings.h"

#include "action/checks.h"
#include "playfield/action/kill-feed.h"
#include "playfield/action/scoreboard.h"

typedef struct
{
  SkMode mode;
  SkSeating seating;
  SkScoreboard *scoreboard;
  SkKillFeed *feed;
  SkVector craft;
} Party;

static void
set_up_party (Party *party, gconstpointer data)
{
  static const char *const names[SK_MAX_SEATS] = { "Ada",  "Bo",  "Computer (Normal)", "Dimitri",
                                                   "אסתר", "Fay", "<b>%s%n</b>",       "Hana" };

  party->mode.teams = SK_TEAMS_OPTIONAL;
  party->seating.setup = (SkSetup){ .mode = &party->mode, .n_seats = SK_MAX_SEATS };
  sk_setup_deal_teams (&party->seating.setup, 0);
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    party->seating.names[seat] = g_strdup (names[seat]);
  party->seating.is_here[1] = TRUE;
  party->scoreboard = sk_scoreboard_new ();
  party->feed = sk_kill_feed_new ();
  sk_scoreboard_begin (party->scoreboard, &party->seating);
  sk_scoreboard_set_clock (party->scoreboard, "1:05", FALSE);
  sk_kill_feed_begin (party->feed, &party->seating);
}

static void
tear_down_party (Party *party, gconstpointer data)
{
  sk_scoreboard_free (party->scoreboard);
  sk_kill_feed_free (party->feed);
  sk_seating_clear (&party->seating);
}

static void
draw_scoreboard (SkDrawing *drawing, gpointer user_data)
{
  sk_scoreboard_draw (((Party *) user_data)->scoreboard, drawing);
}

static void
draw_feed (SkDrawing *drawing, gpointer user_data)
{
  Party *party = user_data;

  sk_kill_feed_draw (party->feed, drawing, sk_rect (10, 10, 300, 200), &party->craft, 1);
}

static cairo_surface_t *
take_picture (Party *party, SkDrawFunc draw, int width, int height)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr (cairo_t) cr = cairo_create (picture);

  sk_paint_drawing (cr, width, height, draw, party);
  cairo_surface_flush (picture);
  return picture;
}

/* How many pixels' worth of @area is covered. */
static double
measure_cover (cairo_surface_t *picture, GdkRectangle area)
{
  double cover = 0;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      cover += (check_get_pixel (picture, x, y) >> 24) / 255.0;
  return cover;
}

static double
measure_feed (Party *party)
{
  g_autoptr (cairo_surface_t) picture = take_picture (party, draw_feed, 320, 220);

  g_assert_cmpfloat (measure_cover (picture, (GdkRectangle){ 0, 0, 9, 220 }), ==, 0);
  return measure_cover (picture, (GdkRectangle){ 0, 0, 320, 220 });
}

static void
assert_words (Party *party, const char *summary, const char *description)
{
  g_autofree char *summarized = sk_scoreboard_summarize (party->scoreboard);
  g_autofree char *described = sk_scoreboard_describe (party->scoreboard);

  g_assert_cmpstr (summarized, ==, summary);
  g_assert_cmpstr (described, ==, description);
}

static void
test_words (Party *party, gconstpointer data)
{
  party->seating.setup.n_seats = 3;
  sk_scoreboard_set_score (party->scoreboard, 1, 4);
  sk_scoreboard_set_score (party->scoreboard, 2, 4);
  assert_words (party, "Tied at 4", "Bo: 4, Computer (Normal): 4, Ada: 0");
  sk_scoreboard_set_score (party->scoreboard, 0, 5);
  assert_words (party, "Ada leads with 5", "Ada: 5, Bo: 4, Computer (Normal): 4");

  sk_setup_deal_teams (&party->seating.setup, 2);
  sk_scoreboard_set_team_score (party->scoreboard, 1, 2);
  assert_words (party, "Orange Team leads with 2", "Orange Team: 2, Blue Team: 0");
}

/* The strip stays within the canvas and its own height, and every side's score is in sight. */
static void
check_strip (Party *party, int n_teams, int width, int height)
{
  int strip = sk_scoreboard_get_height (party->scoreboard, width, height);

  g_assert_cmpint (strip, <=, height / 4);
  for (int side = 0; side < (n_teams > 0 ? n_teams : party->seating.setup.n_seats); side++)
    {
      g_autoptr (cairo_surface_t) before = take_picture (party, draw_scoreboard, width, height);
      g_autoptr (cairo_surface_t) after = NULL;

      (n_teams > 0 ? sk_scoreboard_set_team_score
                   : sk_scoreboard_set_score) (party->scoreboard, side, -(width + side));
      sk_scoreboard_advance (party->scoreboard, 1);
      after = take_picture (party, draw_scoreboard, width, height);
      g_assert_cmpint (memcmp (cairo_image_surface_get_data (before),
                               cairo_image_surface_get_data (after), (gsize) 4 * width * strip),
                       !=, 0);
      g_assert_cmpfloat (measure_cover (after, (GdkRectangle){ 0, strip, width, 20 }), ==, 0);
      g_assert_cmpfloat (measure_cover (after, (GdkRectangle){ 0, 0, 1, strip }), ==, 0);
      g_assert_cmpfloat (measure_cover (after, (GdkRectangle){ width - 1, 0, 1, strip }), ==, 0);
    }
}

static void
test_every_score_shows (Party *party, gconstpointer data)
{
  for (int n_teams = 0; n_teams <= SK_MAX_TEAMS; n_teams += 2)
    for (int n_seats = 5; n_seats <= SK_MAX_SEATS; n_seats += 3)
      {
        party->seating.setup.n_seats = n_seats;
        sk_setup_deal_teams (&party->seating.setup, n_teams);
        check_strip (party, n_teams, 320, 400);
        check_strip (party, n_teams, 360, 220);
        check_strip (party, n_teams, 1280, 720);
      }
}

static void
test_feed (Party *party, gconstpointer data)
{
  double one_line;

  sk_kill_feed_add (party->feed, 2, 6, NULL);
  sk_kill_feed_advance (party->feed, 1);
  one_line = measure_feed (party);
  g_assert_cmpfloat (one_line, >, 2000);

  party->craft = sk_vector (290, 20);
  g_assert_cmpfloat (measure_feed (party), <, one_line / 2);
  party->craft = sk_vector (0, 200);

  for (int i = 0; i < 20; i++)
    sk_kill_feed_add (party->feed, 2, 6, NULL);
  sk_kill_feed_advance (party->feed, 1);
  g_assert_cmpfloat_with_epsilon (measure_feed (party) / one_line, 4, 0.1);

  sk_kill_feed_advance (party->feed, 3);
  g_assert_cmpfloat (measure_feed (party), ==, 0);
  sk_kill_feed_add_news (party->feed, 2, "A piece of news that is far too long for one line");
  sk_kill_feed_advance (party->feed, 1);
  g_assert_cmpfloat (measure_feed (party), >, one_line);
}

void
standings_add_tests (void)
{
  g_test_add ("/scoreboard/words", Party, NULL, set_up_party, test_words, tear_down_party);
  g_test_add ("/scoreboard/every-score-shows", Party, NULL, set_up_party, test_every_score_shows,
              tear_down_party);
  g_test_add ("/kill-feed/lines-come-and-go", Party, NULL, set_up_party, test_feed,
              tear_down_party);
}
