/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/widget/hints.h"

#include "games/voyage/story.h"
#include "playfield/action/keys.h"

#include <glib/gi18n.h>

static char *
fill_in_keys (const char *text, gboolean uses_touch)
{
  static const char *const signs[] = { "▲", "▼", "◀", "▶", "✹", "★" };
  static const char *const marks[] = {
    "{up}", "{down}", "{left}", "{right}", "{fire}", "{special}"
  };
  GString *filled = g_string_new (text);

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      g_autofree char *key = sk_key_get_prompt (sk_key_find (0, 1U << i));

      g_string_replace (filled, marks[i], uses_touch ? signs[i] : key, 0);
    }
  return g_string_free (filled, FALSE);
}

char *
sk_hints_word_advice (SkAdvice advice, gboolean uses_touch)
{
  static const char *const texts[SK_N_ADVICES] = {
    /* Translators: leave the words in braces as they are; they become keys. */
    [SK_ADVICE_LIFT_OFF] = N_ ("Hold {up} to lift off."),
    [SK_ADVICE_PULL_UP] = N_ ("Too low: thrust with {up}."),
    [SK_ADVICE_LEAN_LEFT] = N_ ("Lean left with {left}, and give a burst of {up}."),
    [SK_ADVICE_LEAN_RIGHT] = N_ ("Lean right with {right}, and give a burst of {up}."),
    [SK_ADVICE_COAST] = N_ ("Let go and drift. The dots show where to."),
    [SK_ADVICE_DROP] = N_ ("You are over the pad. Let go and drop, then brake in time."),
    [SK_ADVICE_SETTLE] = N_ ("Hold {down}: it brakes, levels you and sets you down."),
    [SK_ADVICE_SETTLE_HEAVY] = N_ ("The pull is strong. Hold {down}, and add {up} to land slowly."),
    [SK_ADVICE_CLIMB] = N_ ("Climb with {up}, until the cruise drive can start."),
    [SK_ADVICE_CRUISE] = N_ ("Tap {special} to cruise to the marker."),
    [SK_ADVICE_CRUISING] = N_ ("The drive steers and stops by itself. Hold {special} for the map."),
    [SK_ADVICE_DOCK] = N_ ("Fly into the ring, and brake with {down} to dock."),
    [SK_ADVICE_WINCH] = N_ ("Stay inside the ring until the winch has finished."),
    [SK_ADVICE_FIGHT] = N_ ("Pirates jam the cruise drive. Fire with {fire}, or outrun them."),
    [SK_ADVICE_LOW_FUEL] = N_ ("Fuel is low. Any port fills the tank; an empty one costs a tow."),
    [SK_ADVICE_BLOCKADE] = N_ ("Aim with {left} and {right}, and fire with {fire}."),
    [SK_ADVICE_ENTER_CAVE] = N_ ("Drop in between the two lamps, and brake with {down}."),
    [SK_ADVICE_FOLLOW_TUNNEL] = N_ ("Lean, and give bursts of {up}. Rock hurts only at speed."),
    [SK_ADVICE_SHOOT_GUN] = N_ ("Aim, and hold {fire}. With {down} as well, you sink slowly."),
    [SK_ADVICE_LEAVE_CAVE] = N_ ("Follow the tunnel out. {up} with {down} gives a steady climb."),
    [SK_ADVICE_FIND_DRUM] = N_ ("Fuel is low. Stay close to a green drum."),
  };

  return texts[advice] != NULL ? fill_in_keys (_ (texts[advice]), uses_touch) : NULL;
}

char *
sk_hints_explain_map (const SkVoyage *voyage)
{
  int port = voyage->job.kind != SK_JOB_NONE ? sk_voyage_get_goal (voyage).port : voyage->waypoint;
  g_autofree char *prices = port != SK_NOWHERE ? sk_story_list_prices (voyage, port) : NULL;
  g_autofree char *keys =
      fill_in_keys (_ ("{left} and {right} pick a port. {fire} closes the map."), FALSE);

  return prices != NULL ? g_strjoin ("\n", prices, keys, NULL) : g_steal_pointer (&keys);
}

char *
sk_hints_explain_menu (void)
{
  return fill_in_keys (_ ("{up} {down} row · {left} {right} page · {fire} choose"), FALSE);
}
