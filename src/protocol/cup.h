/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

/* A cup as plain data: who is in it, who meets whom, and how they stand. It knows nothing of
 * matches, clocks or sockets. The host keeps one, and each window a copy. docs/cup.md has the
 * rules. */

#define SK_CUP_MOST_ENTRANTS 64
#define SK_CUP_MOST_FIXTURES (SK_CUP_MOST_ENTRANTS / 2)
#define SK_CUP_MOST_GAMES 7
#define SK_CUP_MOST_ROUNDS 10
#define SK_CUP_NAME_SIZE 160

/* In the place of an entrant, a side or a score. */
#define SK_NOBODY (-1)

typedef enum
{
  SK_CUP_LEAGUE,
  SK_CUP_KNOCK_OUT,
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
} SkFixtureState;

typedef struct
{
  char name[SK_CUP_NAME_SIZE];
  /* The id in the host's listing; 0 for a computer. */
  int player;
  SkLevel level;
  gboolean is_ready;
  gboolean has_left;
  /* How many matches in a row began without them. */
  int n_missed;

  /* From 1. Those whom nothing separates share one. */
  int place;
  int points;
  int n_won;
  int n_drawn;
  int n_lost;
} SkEntrant;

/* One meeting of a round. */
typedef struct
{
  /* Entrants. In a bye, one or both are SK_NOBODY. */
  int sides[2];
  /* An index into the cup's games. */
  int game;
  SkFixtureState state;
  /* A side, or SK_NOBODY. */
  int winner;
  int n_replays;
  /* In a duel; otherwise SK_NOBODY. */
  int scores[2];
  /* The id of the match in which each side can be watched now, or 0. */
  int matches[2];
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
  /* The id in the listing of whoever may start and cancel it, or 0. */
  int organiser;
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

/* Add to a cup that is gathering and not full. A computer gets a name of its own. */
void sk_cup_add_person (SkCup *self, const char *name, int player);
void sk_cup_add_computer (SkCup *self, SkLevel level);

/* The entrant who is the person with the id @player, or SK_NOBODY. */
int sk_cup_find_player (const SkCup *self, int player);

/* How many entrants are computers. */
int sk_cup_count_computers (const SkCup *self);

/* Takes @entrant out. Before the start that moves the later ones up; after it, they keep their
 * results and lose whatever has not begun. */
void sk_cup_withdraw (SkCup *self, int entrant);

/* Puts at least two entrants in an order drawn from @seed, and draws the first round. */
void sk_cup_start (SkCup *self, guint64 seed);

/* Records how @fixture ended. In a knock-out, a draw makes it wait for a replay instead. */
void sk_cup_settle (SkCup *self, SkFixture *fixture, SkFixtureState state, int winner);

/* Settles a waiting @fixture against each side that has not come. */
void sk_cup_call_time (SkCup *self, SkFixture *fixture, const gboolean has_come[2]);

/* If the round is settled, draws the next or ends the cup. Returns whether it did. */
gboolean sk_cup_advance (SkCup *self);

/* The fixture of @entrant in @round, or NULL. */
const SkFixture *sk_cup_find_fixture (const SkCup *self, int round, int entrant);

/* Whether @self has its result. */
gboolean sk_fixture_is_settled (const SkFixture *self);

/* The entrant who won @self, or SK_NOBODY. */
int sk_fixture_get_winner (const SkFixture *self);

/* The entrant whom @entrant meets in @self, or SK_NOBODY. */
int sk_fixture_get_rival (const SkFixture *self, int entrant);

/* How many rounds a cup takes. */
int sk_cup_count_rounds (SkCupFormat format, int n_entrants, int n_games);

/* Whether in a league of @n_entrants everyone meets everyone. */
gboolean sk_cup_is_round_robin (int n_entrants);

/* Fills the current round with who meets whom. */
void sk_cup_draw_round (SkCup *self);

/* Brings the entrants' places, points and tallies up to date. */
void sk_cup_rank (SkCup *self);

/* Fills @order with the entrants from the first place to the last. */
void sk_cup_sort (const SkCup *self, int order[SK_CUP_MOST_ENTRANTS]);

/* Whether a cup can have a round of @mode of @game. */
gboolean sk_cup_takes_mode (const SkGame *game, const SkMode *mode);

/* Reads "format" and "games" from @message, each of which may be left out. */
gboolean sk_cup_read_rules (SkCup *self, const SkGame *const *games, JsonObject *message,
                            GError **error);

/* The "cup" message, without what sk_event_cup() adds for one receiver. */
JsonObject *sk_cup_write (const SkCup *self);

/* Reads a "cup" message, however wrong: every index in @self is in range afterwards. One that
 * makes no sense gives the stage SK_CUP_NONE. */
void sk_cup_read (SkCup *self, const SkGame *const *games, JsonObject *message);
