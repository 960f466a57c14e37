/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/navigation/leave-question.h"

#include "app/navigation/hand-over-offer.h"
#include "core/text.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

/* The page that cannot simply be left, among those that would be; or NULL. */
static SkPage *
find_page_at_stake (SkNavigator *navigator, SkLeaves leaves)
{
  SkSessionManager *sessions = sk_navigator_get_sessions (navigator);
  SkPageStack *stack = sk_navigator_get_stack (navigator);
  guint depth = sk_page_stack_get_depth (stack);
  gboolean plays_at_party =
      sk_session_manager_get_playing (sessions) == sk_session_manager_get_party (sessions);
  guint first = leaves & SK_LEAVES_TOP_PAGE ? depth - 1 : depth;

  if ((leaves & SK_LEAVES_PAGES) || ((leaves & SK_LEAVES_PARTY) && plays_at_party))
    first = 0;
  for (guint i = first; i < depth; i++)
    if (!sk_page_can_leave (sk_page_stack_get_page (stack, i)))
      return sk_page_stack_get_page (stack, i);
  return NULL;
}

/* What becomes of a cup that the player is competing in, or NULL. */
static const char *
get_cup_warning (SkSessionManager *sessions, SkLeaves leaves)
{
  if ((leaves & SK_LEAVES_PARTY)
      && sk_cup_model_is_competing (sk_session_get_cup (sk_session_manager_get_party (sessions))))
    return _ ("You lose the rest of your matches in the cup.");
  if ((leaves & SK_LEAVES_LOCAL_CUP)
      && sk_cup_model_is_competing (sk_session_get_cup (sk_session_manager_get_local (sessions))))
    return _ ("The cup ends, with no winner.");
  return NULL;
}

static GtkWidget *
ask_about_guests (GtkWidget *parent, SkSessionManager *sessions, gboolean closes,
                  const char *action)
{
  guint n_guests = sk_session_manager_count_guests (sessions);
  gboolean is_kept =
      closes && sk_embedded_server_is_kept (sk_session_manager_get_server (sessions));
  g_autofree char *body = g_strdup_printf (
      is_kept ? ngettext ("%u other player is connected. The party stops until you resume it.",
                          "%u other players are connected. The party stops until you resume it.",
                          n_guests)
              : ngettext ("%u other player is connected. Their game and the chat will end.",
                          "%u other players are connected. Their games and the chat will end.",
                          n_guests),
      n_guests);

  return sk_compat_confirm (parent, closes ? _ ("Close and Stop Hosting?") : _ ("Stop Hosting?"),
                            body, closes ? _ ("C_lose") : _ ("_Stop"), action);
}

static void
ask_about_game (GtkWidget *parent, SkPage *page, const char *cup_warning, const char *action)
{
  g_autoptr (GString) body = g_string_new (page != NULL ? sk_page_get_leave_warning (page) : NULL);

  sk_text_append (body, " ", cup_warning);
  sk_compat_confirm (parent, page != NULL ? _ ("Leave This Game?") : _ ("Leave the Cup?"),
                     body->str, _ ("_Leave"), action);
}

static gboolean
plays_locally (SkSessionManager *sessions)
{
  return sk_session_manager_get_playing (sessions) == sk_session_manager_get_local (sessions);
}

gboolean
sk_leave_question_ask (SkNavigator *navigator, SkLeaves leaves, const char *action)
{
  SkSessionManager *sessions = sk_navigator_get_sessions (navigator);
  SkPage *top = sk_page_stack_get_visible_page (sk_navigator_get_stack (navigator));
  GtkWidget *window = GTK_WIDGET (sk_page_get_window (top));
  SkHostKind host = sk_session_get_host_kind (sk_session_manager_get_party (sessions));
  guint n_guests = leaves & SK_LEAVES_SERVER ? sk_session_manager_count_guests (sessions) : 0;
  SkLeaves kept = SK_LEAVES_NOTHING;
  const char *cup_warning;
  SkPage *page;

  if ((leaves & SK_LEAVES_SERVER) && host == SK_HOST_KIND_OWN)
    leaves |= SK_LEAVES_PARTY;
  /* The lobby will offer to continue it. */
  if (leaves == SK_LEAVES_APP && sk_session_manager_keeps_local (sessions))
    kept = SK_LEAVES_LOCAL_CUP | (plays_locally (sessions) ? SK_LEAVES_PAGES : 0);
  page = find_page_at_stake (navigator, leaves & ~kept);
  cup_warning = get_cup_warning (sessions, leaves & ~kept);
  if (n_guests == 0 && page == NULL && cup_warning == NULL)
    return FALSE;

  sk_page_interrupt (top);
  if (n_guests > 0)
    sk_hand_over_offer_add (ask_about_guests (window, sessions, leaves == SK_LEAVES_APP, action),
                            sessions, leaves == SK_LEAVES_APP);
  else
    ask_about_game (window, page, cup_warning, action);
  return TRUE;
}

gboolean
sk_leave_question_ask_to_restart (SkPage *page, const char *action)
{
  if (sk_page_can_leave (page))
    return FALSE;

  sk_page_interrupt (page);
  sk_compat_confirm (GTK_WIDGET (page), _ ("Restart This Game?"), sk_page_get_leave_warning (page),
                     _ ("_Restart"), action);
  return TRUE;
}

void
sk_leave_question_ask_to_close (GtkWindow *window, SkSessionManager *sessions, const char *action)
{
  ask_about_guests (GTK_WIDGET (window), sessions, TRUE, action);
}
