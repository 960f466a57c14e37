/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/armada/widget/commentary.h"

#include "core/text.h"
#include "games/battleship/widget/commentary.h"

#include <glib/gi18n.h>

/* More players than this are counted, not named. */
#define MOST_NAMED 3

static void
add_part (GString *text, const char *separator, char *part)
{
  sk_text_append (text, separator, part);
  g_free (part);
}

static char *
list_names (const SkSeating *seating, guint seats)
{
  GString *names = g_string_new (NULL);

  for (int seat = 0; seat < seating->setup.n_seats; seat++)
    if (seats & (1U << seat))
      add_part (names, ", ", sk_seating_dup_short_name (seating, seat));
  return g_string_free (names, FALSE);
}

char *
sk_armada_describe_cell (const SkArmada *armada, const SkSeating *seating, int viewer, int cell)
{
  guint targets = sk_armada_find_targets (armada, viewer, cell);
  guint leads = sk_armada_find_leads (armada, viewer, cell);
  int n_targets = __builtin_popcount (targets);
  g_autofree char *names = list_names (seating, leads != 0 ? leads : targets);
  GString *text = g_string_new (NULL);

  add_part (text, "", sk_commentary_name_cell (SK_ARMADA_SIDE, cell));
  if (n_targets == 0)
    sk_text_append (text, ", ", C_ ("square", "nothing left to hit"));
  else if (leads != 0)
    /* Translators: of a square; %s lists players. */
    add_part (text, ", ", sk_text_format (_ ("next to a hit on %s"), names));
  else if (n_targets == 1)
    /* Translators: of a square; %s is a player. */
    add_part (text, ", ", sk_text_format (_ ("strikes only %s"), names));
  else
    add_part (
        text, ", ",
        g_strdup_printf (ngettext ("strikes %d fleet", "strikes %d fleets", n_targets), n_targets));
  if (viewer != SK_NO_SEAT && armada->seats[viewer].board.marks[cell] == SK_MARK_SHIP)
    sk_text_append (text, ", ", C_ ("square", "over a ship of yours"));
  return g_string_free (text, FALSE);
}

char *
sk_armada_describe_fleet (const SkArmada *armada, const SkSeating *seating, int seat)
{
  const SkArmadaSeat *record = &armada->seats[seat];
  int afloat = sk_fleet_count_afloat (&record->board.fleet);
  GString *text = g_string_new (NULL);

  sk_text_append (text, "", seating->names[seat]);
  add_part (text, ", ",
            g_strdup_printf (ngettext ("%d of %d afloat", "%d of %d afloat", afloat), afloat,
                             record->board.fleet.n_ships));
  add_part (text, ", ",
            g_strdup_printf (ngettext ("%d hit", "%d hits", record->n_hits), record->n_hits));
  if (armada->state.waiting & (1U << seat))
    sk_text_append (text, ", ",
                    armada->state.phase == SK_PHASE_PLACING ? _ ("not ready yet")
                                                            : _ ("still to fire"));
  return g_string_free (text, FALSE);
}

static char *
describe_waiting (const SkArmada *armada, const SkSeating *seating)
{
  guint here = armada->state.waiting & sk_seating_get_seats_here (seating);
  guint awaited = here != 0 ? here : armada->state.waiting;
  int count = __builtin_popcount (awaited);
  g_autofree char *names = list_names (seating, awaited);

  if (count == 0)
    return NULL;
  if (count > MOST_NAMED)
    return here != 0
               ? g_strdup (_ ("Everyone, pick a square"))
               : g_strdup_printf (
                   ngettext ("Waiting for %d player", "Waiting for %d players", count), count);
  if (here != 0 && armada->state.phase == SK_PHASE_PLAYING)
    /* Translators: %s is one player, or a list of them. */
    return sk_text_format (_ ("Pick a square, %s"), names);
  return sk_text_format (_ ("Waiting for %s"), names);
}

char *
sk_armada_describe_state (const SkArmada *armada, const SkSeating *seating, int viewer)
{
  int winner = armada->state.winner;
  GString *text;

  if (armada->state.phase == SK_PHASE_OVER && winner == SK_NO_SEAT)
    return g_strdup (_ ("The battle is over"));
  if (armada->state.phase == SK_PHASE_OVER)
    return winner == viewer ? g_strdup (_ ("You have won the battle"))
                            : sk_text_format (_ ("%s has won the battle"), seating->names[winner]);

  text = g_string_new (NULL);
  if (armada->state.phase == SK_PHASE_PLAYING)
    add_part (text, "", g_strdup_printf (_ ("Round %d"), sk_armada_get_round (armada)));
  add_part (text, " · ", describe_waiting (armada, seating));
  return g_string_free (text, FALSE);
}

static void
describe_own_part (GString *text, const SkArmadaSeat *before, const SkArmadaSeat *after)
{
  int n_hits = after->n_hits - before->n_hits;
  int n_taken =
      sk_board_count_marks (&after->board, "x#") - sk_board_count_marks (&before->board, "x#");
  g_autofree char *cell = NULL;

  if (after->n_shots <= before->n_shots)
    return;

  cell = sk_commentary_name_cell (SK_ARMADA_SIDE, after->shots[after->n_shots - 1]);
  add_part (text, " ",
            n_hits > 0 ? g_strdup_printf (
                ngettext ("Your shot at %s hit %d ship.", "Your shot at %s hit %d ships.", n_hits),
                cell, n_hits)
                       : g_strdup_printf (_ ("Your shot at %s missed."), cell));
  if (n_taken > 0)
    add_part (
        text, " ",
        g_strdup_printf (ngettext ("You took %d hit.", "You took %d hits.", n_taken), n_taken));
}

static guint
find_losers_of_ships (const SkArmada *before, const SkArmada *after)
{
  guint seats = 0;

  for (int seat = 0; seat < after->n_seats; seat++)
    if (sk_fleet_count_afloat (&after->seats[seat].board.fleet)
        < sk_fleet_count_afloat (&before->seats[seat].board.fleet))
      seats |= 1U << seat;
  return seats;
}

char *
sk_armada_describe_salvo (const SkArmada *before, const SkArmada *after, const SkSeating *seating,
                          int viewer)
{
  guint out = sk_armada_get_afloat (before) & ~sk_armada_get_afloat (after);
  guint harmed = find_losers_of_ships (before, after) & ~out;
  g_autofree char *out_names = list_names (seating, out);
  g_autofree char *harmed_names = list_names (seating, harmed);
  GString *text = g_string_new (NULL);

  if (viewer != SK_NO_SEAT && out & (1U << viewer))
    sk_text_append (text, "", _ ("Your fleet is sunk."));
  else if (viewer != SK_NO_SEAT)
    describe_own_part (text, &before->seats[viewer], &after->seats[viewer]);
  if (out != 0)
    /* Translators: %s is one player, or a list of them, whose last ship has sunk. */
    add_part (text, " ", sk_text_format (_ ("Out of the battle: %s."), out_names));
  if (harmed != 0)
    /* Translators: %s is one player, or a list of them. */
    add_part (text, " ", sk_text_format (_ ("Lost a ship: %s."), harmed_names));
  return g_string_free (text, FALSE);
}
