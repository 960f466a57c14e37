/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/cells.h"

#include "app/pages/cup/wording.h"
#include "app/widgets/parts.h"
#include "core/text.h"

#include <glib/gi18n.h>

#define CARD_WIDTH 190
#define JOINT_WIDTH 24
#define MOST_COMPACT_CARDS 4
/* With more rounds than this, a bracket is too tall for any screen. */
#define MOST_BRACKET_ROUNDS 4

/* A word on how @side stands, or NULL if the score or the tick says it all. */
static const char *
describe_side (const SkCup *cup, const SkFixture *fixture, int side)
{
  const SkEntrant *entrant = &cup->entrants[fixture->sides[side]];

  switch (fixture->state)
    {
    case SK_FIXTURE_WAITING:
      return fixture->n_replays > 0 && !entrant->is_ready ? C_ ("after a draw", "Replay") : NULL;
    case SK_FIXTURE_PLAYING:
      return fixture->matches[side] == 0 && fixture->scores[side] < 0 ? _ ("Playing") : NULL;
    case SK_FIXTURE_DRAWN:
      return _ ("Draw");
    case SK_FIXTURE_FORFEIT:
      return fixture->winner != side && !entrant->has_left ? _ ("Forfeit") : NULL;
    case SK_FIXTURE_LOT:
      return fixture->winner == side ? _ ("By lot") : NULL;
    case SK_FIXTURE_CALLED_OFF:
      return side == 0 ? _ ("Not played") : NULL;
    default:
      return NULL;
    }
}

static void
add_result (GtkWidget *row, const SkCupLook *look, const SkFixture *fixture, int side)
{
  const char *word = describe_side (look->cup, fixture, side);
  g_autofree char *score = g_strdup_printf ("%d", fixture->scores[side]);
  g_autofree char *watch =
      sk_text_format (_ ("Watch %s"), look->cup->entrants[fixture->sides[side]].name);
  GtkWidget *tick;

  if (word != NULL)
    sk_cup_add_cell (row, word, "word", 1);
  if (fixture->matches[side] != 0)
    sk_cup_add_watch_button (row, look, watch, fixture->matches[side]);
  if (fixture->state == SK_FIXTURE_WAITING && fixture->n_sides > 0)
    sk_cup_add_readiness (row, look, fixture->sides[side]);
  if (sk_fixture_is_settled (fixture) && fixture->state != SK_FIXTURE_DRAWN)
    gtk_widget_add_css_class (row, fixture->winner == side ? "winner" : "loser");
  if (sk_fixture_is_settled (fixture) && fixture->winner == side)
    {
      tick = gtk_image_new_from_icon_name ("object-select-symbolic");
      sk_widget_set_name (tick, _ ("Winner"));
      gtk_box_append (GTK_BOX (row), tick);
    }
  if (fixture->scores[side] >= 0)
    sk_cup_add_cell (row, score, "points", 1);
}

static GtkWidget *
create_card (const SkCupLook *look, const SkFixture *fixture)
{
  GtkWidget *card =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                    GTK_ALIGN_CENTER, "homogeneous", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, fixture->state == SK_FIXTURE_PLAYING ? "live" : "fixture");
  for (int side = 0; side < 2; side++)
    {
      GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

      gtk_widget_add_css_class (row, "line");
      gtk_box_append (GTK_BOX (card), row);
      if (fixture->sides[side] == SK_NOBODY)
        {
          sk_cup_add_cell (row, fixture->state == SK_FIXTURE_BYE ? _ ("Bye") : "—", "dim-label", 0);
          continue;
        }
      sk_cup_add_name (row, look, fixture->sides[side]);
      add_result (row, look, fixture, side);
    }
  return card;
}

/* The byes last, because there may be many and they are no news. Where not all fit, those that are
 * being played come first. */
static int
get_order (const SkCupLook *look, const SkFixture *fixture)
{
  if (fixture->state == SK_FIXTURE_BYE)
    return 2;
  return look->is_compact && fixture->state == SK_FIXTURE_PLAYING ? 0 : 1;
}

static GtkWidget *
create_pairs (const SkCupLook *look, int index)
{
  const SkRound *round = &look->cup->rounds[index];
  int n_columns = MAX (look->width / CARD_WIDTH, 1);
  GtkWidget *grid = sk_cup_grid_new ();
  int most = look->is_compact ? MOST_COMPACT_CARDS : round->n_fixtures;
  int count = 0;

  for (int order = 0; order <= 2; order++)
    for (int i = 0; i < round->n_fixtures && count < most; i++)
      if (get_order (look, &round->fixtures[i]) == order)
        {
          gtk_grid_attach (GTK_GRID (grid), create_card (look, &round->fixtures[i]),
                           count % n_columns, count / n_columns, 1, 1);
          count++;
        }
  return grid;
}

GtkWidget *
sk_cup_fixtures_new (const SkCupLook *look, int index)
{
  return look->cup->format == SK_CUP_ALL_PLAY ? sk_cup_heats_new (look, index)
                                              : create_pairs (look, index);
}

/* The fixture at @index of @round; or, if that has not been drawn, as much of it as is known. */
static SkFixture
foresee (const SkCup *cup, int round, int index)
{
  SkFixture fixture = sk_fixture_new (0);

  fixture.sides[0] = fixture.sides[1] = SK_NOBODY;
  if (index < cup->rounds[round].n_fixtures)
    return cup->rounds[round].fixtures[index];
  for (int side = 0; side < 2 && round > 0; side++)
    if (2 * index + side < cup->rounds[round - 1].n_fixtures)
      fixture.sides[side] =
          sk_fixture_get_winner (&cup->rounds[round - 1].fixtures[2 * index + side]);
  return fixture;
}

/* The lines from two cards to the one that their winners meet in. */
static GtkWidget *
create_joint (void)
{
  static const char *const styles[] = { "gap", "upper", "lower", "gap" };
  GtkWidget *joint = g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous",
                                   TRUE, "width-request", JOINT_WIDTH, NULL);

  for (int i = 0; i < 4; i++)
    gtk_grid_attach (
        GTK_GRID (joint),
        g_object_new (ADW_TYPE_BIN, "css-classes", (const char *[]){ styles[i], NULL }, NULL), 0, i,
        1, 1);
  gtk_grid_attach (GTK_GRID (joint),
                   g_object_new (GTK_TYPE_SEPARATOR, "valign", GTK_ALIGN_CENTER, NULL), 1, 0, 1, 4);
  return joint;
}

static void
add_bracket_round (GtkGrid *grid, const SkCupLook *look, int round, int column)
{
  const SkCup *cup = look->cup;
  g_autofree char *name = sk_cup_name_round (cup, round);
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *cards = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "homogeneous", TRUE, NULL);

  sk_cup_add_cell (heading, name, "cup-heading", 0);
  sk_cup_add_cell (heading, sk_cup_wording_name_game (&cup->games[round % cup->n_games]), "note",
                   0);
  gtk_widget_set_margin_start (heading, column > 0 ? JOINT_WIDTH : 0);
  for (int i = 0; i < 1 << (cup->n_rounds - 1 - round); i++)
    {
      SkFixture fixture = foresee (cup, round, i);
      GtkWidget *slot = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
      GtkWidget *card = create_card (look, &fixture);

      g_object_set (card, "hexpand", TRUE, "margin-top", 4, "margin-bottom", 4, NULL);
      if (column > 0)
        gtk_box_append (GTK_BOX (slot), create_joint ());
      gtk_box_append (GTK_BOX (slot), card);
      gtk_box_append (GTK_BOX (cards), slot);
    }
  gtk_grid_attach (grid, heading, column, 0, 1, 1);
  gtk_grid_attach (grid, cards, column, 1, 1, 1);
}

int
sk_cup_bracket_get_first_round (const SkCupLook *look)
{
  return MAX (look->cup->n_rounds - CLAMP (look->width / CARD_WIDTH, 1, MOST_BRACKET_ROUNDS), 0);
}

GtkWidget *
sk_cup_bracket_new (const SkCupLook *look)
{
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 4, NULL);
  int first = sk_cup_bracket_get_first_round (look);

  gtk_widget_add_css_class (grid, "bracket");
  for (int round = first; round < look->cup->n_rounds; round++)
    add_bracket_round (GTK_GRID (grid), look, round, round - first);
  return grid;
}
