/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/questions.h"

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
