/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/questions.h"

#include "core/text.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

void
sk_cup_ask_to_withdraw (SkCupModel *cup, GtkWidget *parent, const char *action)
{
  if (sk_cup_model_get_cup (cup)->stage == SK_CUP_GATHERING)
    sk_compat_activate_detailed (parent, action);
  else
    sk_compat_confirm (parent, _ ("Withdraw From the Cup?"),
                       _ ("You lose the rest of your matches, and the cup goes on without you."),
                       _ ("_Withdraw"), action);
}

void
sk_cup_ask_to_cancel (GtkWidget *parent, const char *action)
{
  sk_compat_confirm (parent, _ ("Call Off the Cup?"), _ ("It ends for everyone, with no winner."),
                     _ ("Call _Off"), action);
}

void
sk_cup_ask_to_finish (const SkCup *cup, GtkWidget *parent, const char *action)
{
  g_autofree SkCup *finished = g_memdup2 (cup, sizeof *cup);
  g_autofree char *body = NULL;
  int leader;

  sk_cup_finish (finished);
  leader = sk_cup_find_leader (finished);
  body = leader != SK_NOBODY ? sk_text_format (
             _ ("%s leads, and becomes the champion. Matches that have not ended do not count."),
             cup->entrants[leader].name)
                             : g_strdup (_ ("Those who are level at the top share the cup. Matches "
                                            "that have not ended do not count."));
  sk_compat_confirm (parent, _ ("Finish the Cup Now?"), body, _ ("_Finish Now"), action);
}
