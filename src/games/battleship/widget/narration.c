/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/widget/narration.h"

#include "core/text.h"
#include "games/battleship/widget/commentary.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

void
sk_narration_name_map (SkMap *map, const SkBattleshipView *view, const SkSeating *seating,
                       int viewer, int seat)
{
  int cursor = MIN (sk_grid_view_get_cursor (SK_GRID_VIEW (map)),
                    sk_board_count_cells (&view->boards[seat]) - 1);
  g_autofree char *cell = sk_commentary_describe_cell (&view->boards[seat], cursor);
  g_autofree char *label = NULL;

  /* Translators: the last %s is a square and what is there, as in "B4, miss". */
  if (viewer == SK_NO_SEAT)
    label = sk_text_format (_ ("Waters of %s, %s"), seating->names[seat], cell);
  else
    label = g_strdup_printf (seat == viewer ? _ ("Your fleet, %s") : _ ("Enemy waters, %s"), cell);
  gtk_accessible_update_property (GTK_ACCESSIBLE (map), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
sk_narration_announce (SkBoardsView *boards_view, const char *text)
{
  GtkWidget *own = GTK_WIDGET (sk_boards_view_get_map (boards_view, SK_SIDE_OWN));
  GtkWidget *target = GTK_WIDGET (sk_boards_view_get_map (boards_view, SK_SIDE_TARGET));
  gboolean is_on_own = gtk_widget_is_focus (own);

  sk_compat_set_description (GTK_WIDGET (is_on_own ? target : own), text);
  sk_compat_announce (is_on_own ? own : target, text);
}

/* A computer answers before a word can be spoken, so its shot and the player's are told as one. */
void
sk_narration_tell (SkBoardsView *boards_view, const SkBattleshipView *view,
                   const SkSeating *seating, int viewer)
{
  gboolean faces_computer =
      viewer != SK_NO_SEAT && seating->setup.levels[1 - viewer] != SK_LEVEL_HUMAN;
  g_autofree char *own_shot = NULL;
  g_autofree char *news = sk_commentary_describe_news (view, seating, viewer);
  g_autofree char *state = sk_commentary_describe_state (view, seating, viewer);
  g_autofree char *text = NULL;

  if (sk_fleet_editor_is_open (sk_boards_view_get_editor (boards_view))
      || (faces_computer && view->turn == 1 - viewer))
    return;

  if (faces_computer && sk_battleship_view_get_shooter (view) != viewer)
    own_shot = sk_commentary_describe_shot (view, seating, viewer);
  text = g_strjoin (" ", own_shot != NULL ? own_shot : "", news, state, NULL);
  sk_narration_announce (boards_view, g_strstrip (text));
}
