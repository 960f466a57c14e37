/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* A cup as plain data: who is in it, who meets whom, and how they stand. It knows nothing of
 * matches, clocks or sockets. The host keeps one, and each window a copy. docs/cup.md has the
 * rules. */

#define SK_CUP_MOST_ENTRANTS 64
#define SK_CUP_MOST_FIXTURES (SK_CUP_MOST_ENTRANTS / 2)
#define SK_CUP_MOST_GAMES 8
#define SK_CUP_MOST_ROUNDS 10
#define SK_CUP_NAME_SIZE 160

/* That of the "cup" message. The first release's has none, and counts as 1. */
#define SK_CUP_VERSION 2

/* In the place of an entrant, a side or a score. */
#define SK_NOBODY (-1)

typedef enum
{
  SK_CUP_LEAGUE,
  SK_CUP_KNOCK_OUT,
  SK_CUP_ALL_PLAY,
  SK_N_CUP_FORMATS,
} SkCupFormat;

typedef enum
{
  SK_CUP_NONE,
  SK_CUP_GATHERING,
  SK_CUP_PLAYING,
  SK_CUP_OVER,
} SkCupStage;

typedef enum
{
  SK_FIXTURE_WAITING,
  SK_FIXTURE_PLAYING,
  /* The rest are settled. */
  SK_FIXTURE_WON,
  SK_FIXTURE_DRAWN,
  SK_FIXTURE_BYE,
  /* One side left or did not come; or both, and then there is no winner. */
  SK_FIXTURE_FORFEIT,
  SK_FIXTURE_LOT,
  /* A heat has its places. */
  SK_FIXTURE_RANKED,
  /* It counts for nothing: nobody came to a heat, or the cup was finished early. */
  SK_FIXTURE_CALLED_OFF,
} SkFixtureState;

/* What puts an entrant above the next, who has as many points. */
typedef enum
{
  SK_TIEBREAK_NONE,
  SK_TIEBREAK_FEWER_MATCHES,
  SK_TIEBREAK_HEAD_TO_HEAD,
  SK_TIEBREAK_RIVALS_POINTS,
  SK_TIEBREAK_WINS,
  SK_TIEBREAK_LAST_ROUND,
} SkTiebreak;

typedef struct
{
  char name[SK_CUP_NAME_SIZE];
  /* The id in the host's listing; 0 for a computer. */
  int player;
  SkLevel level;
  gboolean is_ready;
  gboolean has_left;
  /* Either keeps them out of the draw: by their own choice, or because they are not at the host. */
  gboolean sits_out;
  gboolean is_away;
  /* The computer that plays for this person, or SK_LEVEL_HUMAN. */
  SkLevel stand_in;
  /* The first round that they could play in. */
  int first_round;
  /* The id of someone at their window, the same for all who are there. The host alone knows it. */
  int window;
  /* How many matches in a row began without them. */
  int n_missed;

  /* From 1. Those whom nothing separates share one. */
  int place;
  SkTiebreak tiebreak;
  int points;
  /* In an all-play cup, a first place is won and any other lost. */
  int n_won;
  int n_drawn;
  int n_lost;
} SkEntrant;

/* One meeting of a round: of two sides, or in an all-play cup, a heat of up to eight. */
typedef struct
{
  /* Entrants. In a bye, one or both are SK_NOBODY. */
  int sides[SK_MAX_SEATS];
  int n_sides;
  /* An index into the cup's games. */
  int game;
  SkFixtureState state;
  /* A side, or SK_NOBODY. */
  int winner;
  int n_replays;
  /* In a duel; otherwise SK_NOBODY. */
  int scores[2];
  /* In a heat that is ranked: each side's place from 1, and what it is worth. */
  int places[SK_MAX_SEATS];
  int points[SK_MAX_SEATS];
  /* The id of the match in which each side can be watched now, or 0. */
  int matches[SK_MAX_SEATS];
} SkFixture;

typedef struct
{
  SkFixture fixtures[SK_CUP_MOST_FIXTURES];
  int n_fixtures;
} SkRound;

typedef struct
{
  int id;
  SkCupStage stage;
  SkCupFormat format;
  SkSetup games[SK_CUP_MOST_GAMES];
  int n_games;
  /* How many rounds were asked for, or 0 for as many as suit the entrants. */
  int n_planned_rounds;
  /* Ids in the listing: who opened it, and who runs it now or else 0. */
  int opener;
  int organiser;
  gboolean is_paused;
  SkEntrant entrants[SK_CUP_MOST_ENTRANTS];
  int n_entrants;
  /* Those up to and including @round have been drawn. */
  SkRound rounds[SK_CUP_MOST_ROUNDS];
  int n_rounds;
  int round;
  SkRandom random;
} SkCup;

/* The id and title of each format. */
extern const SkChoice sk_cup_formats[SK_N_CUP_FORMATS];

/* The entrants: cup-entrants.c */

/* Add to a cup that sk_cup_admits_entrants(), and is not full. A computer gets a name of its own.
 */
void sk_cup_add_person (SkCup *self, const char *name, int player);
void sk_cup_add_computer (SkCup *self, SkLevel level);

/* Whether it is gathering, or has a round to come that a newcomer could play. */
gboolean sk_cup_admits_entrants (const SkCup *self);

/* The entrant who is the person with the id @player, or SK_NOBODY. */
int sk_cup_find_player (const SkCup *self, int player);

/* How many entrants are computers. */
int sk_cup_count_computers (const SkCup *self);

/* Who plays the matches of @self: the person, or a computer. */
SkLevel sk_entrant_get_level (const SkEntrant *self);

/* Whether @self is drawn into a round. */
gboolean sk_entrant_is_available (const SkEntrant *self);

/* Whether the next round waits for someone to come back, because too few are left to play it. */
gboolean sk_cup_lacks_players (const SkCup *self);

/* Takes @entrant out. Before the start that moves the later ones up; after it, they keep their
 * results and lose whatever has not begun. */
void sk_cup_withdraw (SkCup *self, int entrant);

/* Takes @entrant out of whatever has not begun, until they come back. Not for a knock-out. */
void sk_cup_sit_out (SkCup *self, int entrant);

/* Has @entrant play again: in person with SK_LEVEL_HUMAN, and else through that @stand_in. */
void sk_cup_bring_back (SkCup *self, int entrant, SkLevel stand_in);

/* Whether @entrant is not playing, or has a forfeit that can still be undone; and doing so. */
gboolean sk_cup_can_readmit (const SkCup *self, int entrant);
void sk_cup_readmit (SkCup *self, int entrant);

/* From the start to the end: cup.c */

/* Whether it is gathering or being played. */
gboolean sk_cup_is_running (const SkCup *self);

/* Puts at least two entrants in an order drawn from @seed, and draws the first round. */
void sk_cup_start (SkCup *self, guint64 seed);

/* Records how @fixture of two ended. In a knock-out, a draw makes it wait for a replay instead. */
void sk_cup_settle (SkCup *self, SkFixture *fixture, SkFixtureState state, int winner);

/* Settles whatever waits for somebody who will never come, and ranks. */
void sk_cup_settle_walkovers (SkCup *self);

/* Goes on without each side of a waiting @fixture that has not come: one of two is settled against
 * them, and a heat still waits, for the rest. */
void sk_cup_call_time (SkCup *self, SkFixture *fixture, const gboolean *has_come);

/* If the round is settled, ends the cup or draws the next, unless that is paused or lacks players.
 * Returns whether it did. */
gboolean sk_cup_advance (SkCup *self);

/* Whether any match has been decided, so that there can be a leader. */
gboolean sk_cup_has_result (const SkCup *self);

/* Ends a cup that is being played, as it stands. */
void sk_cup_finish (SkCup *self);

/* The entrant who alone is first, or SK_NOBODY. */
int sk_cup_find_leader (const SkCup *self);

/* The fixture of @entrant in @round, or NULL. */
const SkFixture *sk_cup_find_fixture (const SkCup *self, int round, int entrant);

/* A waiting fixture of the game at @game, with no sides yet. */
SkFixture sk_fixture_new (int game);

/* Forgets how @self went or was going, and gives it a @state that has no result. */
void sk_fixture_reset (SkFixture *self, SkFixtureState state);

/* Whether @self is over, with or without a result. */
gboolean sk_fixture_is_settled (const SkFixture *self);

/* The side that @entrant is, or SK_NOBODY. */
int sk_fixture_find_side (const SkFixture *self, int entrant);

/* The entrant who won @self, or SK_NOBODY. */
int sk_fixture_get_winner (const SkFixture *self);

/* The entrant whom @entrant meets in a fixture of two, or SK_NOBODY. */
int sk_fixture_get_rival (const SkFixture *self, int entrant);

/* Who meets whom: cup-draw.c */

/* How many rounds suit a cup. */
int sk_cup_count_rounds (SkCupFormat format, int n_entrants, int n_games);

/* How many @self takes with the entrants that it has. */
int sk_cup_plan_rounds (const SkCup *self);

/* Whether in a league of @n_entrants everyone meets everyone. */
gboolean sk_cup_is_round_robin (int n_entrants);

/* Fills the current round with who meets whom. */
void sk_cup_draw_round (SkCup *self);

/* The rounds of an all-play cup: cup-heats.c */

/* What each place of a heat is worth. */
extern const int sk_heat_points[SK_MAX_SEATS];

/* Deals those who are available to the heats of the current round. */
void sk_cup_draw_heats (SkCup *self);

/* Puts @entrant in a heat of the current round that has yet to begin, if there is one. */
void sk_cup_enter_heat (SkCup *self, int entrant);

/* Takes @entrant out of their heat, if that has yet to begin. */
void sk_cup_leave_heat (SkCup *self, int entrant);

/* The match of @heat: a seat for each side, and then computers if the mode needs more. */
SkSetup sk_cup_set_up_heat (const SkCup *self, const SkFixture *heat);

/* Records the @ranking of that match, or with NULL calls the heat off. */
void sk_cup_settle_heat (SkCup *self, SkFixture *heat, const int *ranking);

/* The table: cup-standings.c */

/* Brings the entrants' places, points and tallies up to date. */
void sk_cup_rank (SkCup *self);

/* Fills @order with the entrants from the first place to the last. */
void sk_cup_sort (const SkCup *self, int order[SK_CUP_MOST_ENTRANTS]);

/* What is played: cup-rules.c */

/* Whether a cup of @format can have a round of @mode of @game. */
gboolean sk_cup_takes_mode (SkCupFormat format, const SkGame *game, const SkMode *mode);

/* Fills @setups with what a cup of @format plays unless it is told, and returns how many. */
int sk_cup_list_usual_games (SkCupFormat format, const SkGame *const *games,
                             SkSetup setups[SK_CUP_MOST_GAMES]);

/* Reads "format" and "games" from @message, each of which may be left out. */
gboolean sk_cup_read_rules (SkCup *self, const SkGame *const *games, JsonObject *message,
                            GError **error);

/* Writes "games" to @message. */
void sk_cup_write_games (const SkSetup *games, int n_games, JsonObject *message);

/* As a message: cup-json.c */

/* The "cup" message, without what sk_event_cup() adds for one receiver. */
JsonObject *sk_cup_write (const SkCup *self);

/* Reads a "cup" message, however wrong: every index in @self is in range afterwards. One that
 * makes no sense gives the stage SK_CUP_NONE. */
void sk_cup_read (SkCup *self, const SkGame *const *games, JsonObject *message);

/* Whether a cup that was read is fit for a host to go on with: nobody is in it twice, for one. */
gboolean sk_cup_is_sound (const SkCup *self);
