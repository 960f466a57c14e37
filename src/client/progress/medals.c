/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/progress/medals.h"

#include "client/cup-model.h"

#include <glib/gi18n.h>

#define BRONZE SK_METAL_BRONZE
#define SILVER SK_METAL_SILVER
#define GOLD SK_METAL_GOLD

/* Parts of a goal. */
#define AGAINST(rivals, least) .n_rivals = rivals, .level = SK_LEVEL_##least
#define BEAT(rivals, least) .needs_win = TRUE, AGAINST (rivals, least)
#define WITH(...) .limits = { __VA_ARGS__ }
#define ALONE_WITH(...) .is_alone = TRUE, WITH (__VA_ARGS__)

/* clang-format off */
const SkMedal sk_medals[] = {
  { BRONZE, N_ ("Sea Legs"), N_ ("Beat Normal. Fire at every other square, and no ship can hide."),
    { "battleship", BEAT (1, NORMAL) } },
  { SILVER, N_ ("Admiral"), N_ ("Beat Hard. Never hide your ships the same way twice."),
    { "battleship", BEAT (1, HARD) } },
  { SILVER, N_ ("Barely Scratched"), N_ ("Beat Normal with 4 ships still afloat."),
    { "battleship", "10x10", BEAT (1, NORMAL), WITH (SK_AT_LEAST ("afloat", 4)) } },
  { SILVER, N_ ("Broadside"), N_ ("Beat Hard at Salvo. Each ship that you sink costs it a shot."),
    { "battleship", "salvo", BEAT (1, HARD) } },
  { GOLD, N_ ("Sonar"), N_ ("Sink a whole fleet in 40 shots or fewer."),
    { "battleship", "10x10", BEAT (1, EASY), WITH (SK_AT_MOST ("shots", 40)) } },
  { GOLD, N_ ("Ruler of the Waves"), N_ ("Win an armada against 5 Normal fleets."),
    { "battleship", "armada", BEAT (5, NORMAL) } },

  { BRONZE, N_ ("Lead the Target"), N_ ("Score 150 in Classic. Fire at where the plane will be."),
    { "anti-aircraft", "classic", ALONE_WITH (SK_AT_LEAST ("score", 150)) } },
  { BRONZE, N_ ("Chain Reaction"), N_ ("Set off a chain of 5 in Defence. Wait until they bunch up."),
    { "anti-aircraft", "defence", WITH (SK_AT_LEAST ("chain", 5)) } },
  { SILVER, N_ ("Steady Hand"), N_ ("Reach a streak of 40 in Defence. Hold fire until you are sure."),
    { "anti-aircraft", "defence", WITH (SK_AT_LEAST ("streak", 40)) } },
  { SILVER, N_ ("Nothing Wasted"), N_ ("Score 150 in Classic, with an accuracy of 90 per cent."),
    { "anti-aircraft", "classic",
      ALONE_WITH (SK_AT_LEAST ("score", 150), SK_AT_LEAST ("accuracy", 90)) } },
  { SILVER, N_ ("Night Watch"), N_ ("Reach round 8 of a raid on your own."),
    { "anti-aircraft", "raid", ALONE_WITH (SK_AT_LEAST ("round", 8)) } },
  { GOLD, N_ ("Clear Sky"), N_ ("Score the full 200 in Classic."),
    { "anti-aircraft", "classic", ALONE_WITH (SK_AT_LEAST ("score", 200)) } },
  { GOLD, N_ ("Lone Gunner"), N_ ("Save the village on your own."),
    { "anti-aircraft", "defence",
      ALONE_WITH (SK_AT_MOST ("tiebreak", 0), SK_AT_LEAST ("downed", 1)) } },

  { BRONZE, N_ ("Rock Breaker"), N_ ("Reach wave 5 of Classic. Finish one rock before the next."),
    { "asteroids", "classic", ALONE_WITH (SK_AT_LEAST ("wave", 5)) } },
  { BRONZE, N_ ("Top Gun"), N_ ("Win a dogfight against 3 Normal ships."),
    { "asteroids", "dogfight", BEAT (3, NORMAL) } },
  { SILVER, N_ ("Ace"), N_ ("Down 5 Normal ships in a dogfight without dying."),
    { "asteroids", "dogfight", AGAINST (1, NORMAL), WITH (SK_AT_LEAST ("streak", 5)) } },
  { SILVER, N_ ("Storm Chaser"), N_ ("Score 20,000 in Storm on your own. Be quick, for the bonus."),
    { "asteroids", "storm", ALONE_WITH (SK_AT_LEAST ("score", 20000)) } },
  { GOLD, N_ ("Eye of the Storm"), N_ ("Score 60,000 in Storm on your own. Tap the shield, never hold it."),
    { "asteroids", "storm", ALONE_WITH (SK_AT_LEAST ("score", 60000)) } },
  { GOLD, N_ ("Stardust"), N_ ("Score 100,000 in Classic on your own."),
    { "asteroids", "classic", ALONE_WITH (SK_AT_LEAST ("score", 100000)) } },
  { GOLD, N_ ("Courier"), N_ ("Bring the Voyage to its end."),
    { "asteroids", "voyage", .needs_win = TRUE } },

  { BRONZE, N_ ("Fork"), N_ ("Beat Normal at Classic. Threaten two lines at once."),
    { "tic-tac-toe", "classic", BEAT (1, NORMAL) } },
  { BRONZE, N_ ("Stalemate"), N_ ("Hold Hard to a draw at Classic. Answer a corner with the centre."),
    { "tic-tac-toe", "classic", BEAT (1, HARD), .takes_draw = TRUE } },
  { SILVER, N_ ("The Big Picture"), N_ ("Beat Normal at Ultimate. Mind where your move sends it."),
    { "tic-tac-toe", "ultimate", BEAT (1, NORMAL) } },
  { GOLD, N_ ("Grandmaster"), N_ ("Beat Hard at Ultimate, without a hint."),
    { "tic-tac-toe", "ultimate", BEAT (1, HARD) } },

  { BRONZE, N_ ("Moving Target"), N_ ("Beat Normal in a duel. Never stand still."),
    { "tank-wars", "competitive", BEAT (1, NORMAL) } },
  { BRONZE, N_ ("Flag Runner"), N_ ("Bring 2 flags home in one match against Normal."),
    { "tank-wars", "flag", AGAINST (1, NORMAL), WITH (SK_AT_LEAST ("captures", 2)) } },
  { BRONZE, N_ ("Bank Shot"), N_ ("Destroy 2 tanks in one mission with shells that have bounced."),
    { "tank-wars", "missions", WITH (SK_AT_LEAST ("banks", 2)) } },
  { SILVER, N_ ("Rampage"), N_ ("Destroy 6 Normal tanks in a free-for-all without dying."),
    { "tank-wars", "free-for-all", AGAINST (1, NORMAL), WITH (SK_AT_LEAST ("streak", 6)) } },
  { SILVER, N_ ("Untouchable"), N_ ("Win a deathmatch against Normal without dying."),
    { "tank-wars", "deathmatch", BEAT (1, NORMAL), WITH (SK_AT_MOST ("deaths", 0)) } },
  { GOLD, N_ ("Mission Accomplished"), N_ ("Clear mission 20 on your own."),
    { "tank-wars", "missions", ALONE_WITH (SK_AT_LEAST ("mission", 20), SK_AT_LEAST ("score", 1)) } },
  { GOLD, N_ ("Against All Odds"), N_ ("Win Last Tank against 7 Normal tanks. Let them fight it out."),
    { "tank-wars", "last-tank", BEAT (7, NORMAL) } },

  { SILVER, N_ ("On the Podium"), N_ ("Come in the top 3 of a cup of 6 or more."),
    { SK_CUP_RESULT, WITH (SK_AT_MOST ("score", 3), SK_AT_LEAST ("tiebreak", 6)) } },
  { GOLD, N_ ("Champion"), N_ ("Win a cup of 8 or more."),
    { SK_CUP_RESULT, .needs_win = TRUE, WITH (SK_AT_LEAST ("tiebreak", 8)) } },
};
/* clang-format on */

const int sk_n_medals = G_N_ELEMENTS (sk_medals);

const SkResult *
sk_medal_find_result (const SkMedal *self, const GPtrArray *history)
{
  for (guint i = history->len; i > 0; i--)
    if (sk_goal_is_met (&self->goal, history->pdata[i - 1]))
      return history->pdata[i - 1];
  return NULL;
}

gboolean
sk_medal_is_new (const SkMedal *self, const SkResult *result, const GPtrArray *history)
{
  const SkResult *first;

  if (!sk_goal_is_met (&self->goal, result))
    return FALSE;
  first = sk_medal_find_result (self, history);
  return first == NULL || first->finished_at >= result->finished_at;
}

int
sk_medals_count (const GPtrArray *history)
{
  int count = 0;

  for (int i = 0; i < sk_n_medals; i++)
    count += sk_medal_find_result (&sk_medals[i], history) != NULL;
  return count;
}
