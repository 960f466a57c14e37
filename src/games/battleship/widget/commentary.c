/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/widget/commentary.h"

#include "core/text.h"

#include <glib/gi18n.h>

char *
sk_commentary_name_cell (int side, int cell)
{
  return g_strdup_printf ("%c%d", 'A' + cell % side, cell / side + 1);
}

char *
sk_commentary_name_salvo (int side, const SkSalvo *salvo)
{
  g_auto (GStrv) names = g_new0 (char *, salvo->n_shots + 1);

  for (int i = 0; i < salvo->n_shots; i++)
    names[i] = sk_commentary_name_cell (side, salvo->cells[i]);
  return g_strjoinv (", ", names);
}

static const char *
name_ship_at (const SkBoard *board, int cell)
{
  int index = sk_fleet_find_ship (&board->fleet, cell);

  return index == SK_NO_SHIP ? NULL : sk_ship_kind_get_title (board->fleet.ships[index].kind);
}

static const char *
name_mark (const SkBoard *board, int cell)
{
  switch (board->marks[cell])
    {
    case SK_MARK_MISS:
      return C_ ("square", "miss");
    case SK_MARK_HIT:
      return C_ ("square", "hit");
    case SK_MARK_SUNK:
      return C_ ("square", "sunk");
    case SK_MARK_SHIP:
      return C_ ("square", "intact");
    default:
      return strchr (board->marks, SK_MARK_SHIP) != NULL || sk_board_is_ruled_out (board, cell)
                 ? C_ ("square", "water")
                 : C_ ("square", "not fired at");
    }
}

char *
sk_commentary_describe_cell (const SkBoard *board, int cell)
{
  g_autofree char *name = sk_commentary_name_cell (board->fleet.side, cell);

  return g_strjoin (", ", name, name_mark (board, cell), name_ship_at (board, cell), NULL);
}

char *
sk_commentary_describe_placement (const SkShip *ship, int side)
{
  g_autofree char *first = sk_commentary_name_cell (side, sk_ship_get_cell (ship, side, 0));
  g_autofree char *last =
      sk_commentary_name_cell (side, sk_ship_get_cell (ship, side, ship->length - 1));

  /* Translators: a ship and two squares, as in "Cruiser from B4 to D4". */
  return g_strdup_printf (_ ("%s from %s to %s"), sk_ship_kind_get_title (ship->kind), first, last);
}

char *
sk_commentary_describe_fleet (const SkFleet *fleet)
{
  GString *text = g_string_new (NULL);

  for (const SkShip *ship = fleet->ships; ship < fleet->ships + fleet->n_ships; ship++)
    {
      if (text->len > 0)
        g_string_append_c (text, ' ');
      g_string_append_printf (text, ship->sunk ? _ ("%s: sunk.") : _ ("%s: afloat."),
                              sk_ship_kind_get_title (ship->kind));
    }
  return g_string_free (text, FALSE);
}

/* With two players at the window, "you" could be either. */
static gboolean
is_you (const SkSeating *seating, int seat)
{
  return seating->is_here[seat] && sk_seating_count_here (seating) == 1;
}

static char *
describe_placing (const SkBattleshipView *view, const SkSeating *seating, int viewer)
{
  if (viewer == SK_NO_SEAT)
    return g_strdup (_ ("The fleets are being placed"));
  if (view->boards[viewer].is_ready)
    return sk_text_format (_ ("Waiting for %s"), seating->names[1 - viewer]);
  return sk_text_format (_ ("Place your fleet, %s"), seating->names[viewer]);
}

char *
sk_commentary_describe_state (const SkBattleshipView *view, const SkSeating *seating, int viewer)
{
  if (view->phase == SK_PHASE_PLACING)
    return describe_placing (view, seating, viewer);
  if (view->phase == SK_PHASE_PLAYING && view->turn == viewer
      && sk_battleship_view_get_shooter (view) == viewer)
    return sk_text_format (_ ("Fire again, %s"), seating->names[viewer]);
  if (view->phase == SK_PHASE_PLAYING)
    return sk_text_format (view->turn == viewer ? _ ("Your turn, %s") : _ ("%s is taking aim"),
                           seating->names[view->turn]);
  if (view->winner == SK_NO_SEAT)
    return g_strdup (_ ("The battle is over"));
  if (is_you (seating, view->winner))
    return g_strdup (_ ("You have won the battle"));
  return sk_text_format (_ ("%s has won the battle"), seating->names[view->winner]);
}

static char *
describe_outcome (const SkBoard *board)
{
  const char *ship = name_ship_at (board, board->last_shot);

  if (board->marks[board->last_shot] == SK_MARK_MISS)
    return g_strdup (_ ("Miss."));
  if (ship == NULL)
    return g_strdup (_ ("Hit!"));
  /* Translators: %s is a ship, such as "Cruiser". */
  return g_strdup_printf (
      board->marks[board->last_shot] == SK_MARK_SUNK ? _ ("%s sunk!") : _ ("%s hit!"), ship);
}

static char *
describe_salvo (const SkBoard *board, const SkSalvo *salvo)
{
  int n_hits = sk_salvo_count_marks (salvo, board, "x#");
  guint wrecks = sk_salvo_find_wrecks (salvo, board);
  GString *text;

  if (n_hits == 0)
    return g_strdup (_ ("All missed."));

  text = g_string_new (NULL);
  g_string_printf (text, ngettext ("%d hit!", "%d hits!", n_hits), n_hits);
  for (int i = 0; i < board->fleet.n_ships; i++)
    if (wrecks & 1U << i)
      g_string_append_printf (g_string_append_c (text, ' '), _ ("%s sunk!"),
                              sk_ship_kind_get_title (board->fleet.ships[i].kind));
  return g_string_free (text, FALSE);
}

char *
sk_commentary_describe_shot (const SkBattleshipView *view, const SkSeating *seating, int shooter)
{
  const SkBoard *board = &view->boards[1 - shooter];
  SkSalvo salvo = sk_salvo_get_latest (board);
  g_autofree char *cell = NULL;
  g_autofree char *outcome = NULL;

  if (board->last_shot == SK_NO_CELL)
    return NULL;

  cell = sk_commentary_name_salvo (board->fleet.side, &salvo);
  outcome = salvo.n_shots > 1 ? describe_salvo (board, &salvo) : describe_outcome (board);
  if (is_you (seating, shooter))
    /* Translators: a square, then a sentence such as "Miss." */
    return g_strdup_printf (_ ("You fired at %s. %s"), cell, outcome);
  /* Translators: a player, a square, then a sentence such as "Miss." */
  return sk_text_format (_ ("%s fired at %s. %s"), seating->names[shooter], cell, outcome);
}

static char *
describe_readiness (const SkBattleshipView *view, const SkSeating *seating, int viewer)
{
  int other = viewer == SK_NO_SEAT ? view->boards[1].is_ready : 1 - viewer;

  if (view->boards[other].is_ready)
    return sk_text_format (_ ("%s is ready."), seating->names[other]);
  return sk_text_format (_ ("%s is not ready yet."), seating->names[other]);
}

char *
sk_commentary_describe_news (const SkBattleshipView *view, const SkSeating *seating, int viewer)
{
  int shooter = sk_battleship_view_get_shooter (view);
  char *shot;

  if (view->phase == SK_PHASE_PLACING)
    return describe_readiness (view, seating, viewer);
  if (shooter == SK_NO_SEAT)
    return g_strdup ("");

  shot = sk_commentary_describe_shot (view, seating, shooter);
  if (shot != NULL || view->phase == SK_PHASE_OVER)
    return shot != NULL ? shot : g_strdup ("");
  if (view->turn == viewer && view->is_salvo)
    return g_strdup (_ ("Pick your squares. The last one fires the salvo."));
  if (view->turn == viewer)
    return g_strdup (_ ("Pick a square in the enemy’s waters."));
  return sk_text_format (_ ("%s fires first."), seating->names[view->turn]);
}

char *
sk_commentary_describe_accuracy (const SkBattleshipView *view, const SkSeating *seating,
                                 int shooter)
{
  int hits = sk_board_count_marks (&view->boards[1 - shooter], "x#");
  int shots = sk_board_count_marks (&view->boards[1 - shooter], "ox#");

  if (shots == 0)
    return NULL;
  if (is_you (seating, shooter))
    return g_strdup_printf (
        ngettext ("You hit with %d of %d shot.", "You hit with %d of %d shots.", shots), hits,
        shots);
  return sk_text_format (
      ngettext ("%s hit with %d of %d shot.", "%s hit with %d of %d shots.", shots),
      seating->names[shooter], hits, shots);
}
