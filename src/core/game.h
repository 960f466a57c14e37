/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/input.h"
#include "core/json.h"
#include "core/random.h"
#include "core/refusal.h"

/* The contract between a game's rules and whatever runs them. Titles and summaries in these
 * tables are marked with N_() and translated where they are shown. */

#define SK_MAX_SEATS 8
#define SK_MAX_TEAMS 4
#define SK_MAX_FIGURES 6
#define SK_MAX_OPTIONS 4
#define SK_NO_SEAT (-1)
#define SK_NO_TEAM (-1)
#define SK_NO_CELL (-1)
#define SK_TICKS_PER_SECOND 60
#define SK_SAVE_SIZE 256

typedef struct SkGame SkGame;
typedef struct SkPad SkPad;

typedef enum
{
  /* Whatever comes before play: placing a fleet, picking a tank. */
  SK_PHASE_PLACING,
  SK_PHASE_PLAYING,
  SK_PHASE_OVER,
} SkPhase;

/* Who plays a seat: a person, or the computer at one of three levels. */
typedef enum
{
  SK_LEVEL_HUMAN,
  SK_LEVEL_EASY,
  SK_LEVEL_NORMAL,
  SK_LEVEL_HARD,
} SkLevel;

/* The computer that plays for someone who is away or has left. */
#define SK_STAND_IN_LEVEL SK_LEVEL_NORMAL

/* How the seats of a finished match carry over when all play again. */
typedef enum
{
  SK_REMATCH_SAME,
  SK_REMATCH_WINNER_STARTS,
  SK_REMATCH_SWAP_SEATS,
} SkRematch;

/* One value of an option. */
typedef struct
{
  const char *id;
  const char *title;
} SkChoice;

/* Something to settle before a match, such as its length. The first choice is the default. */
typedef struct
{
  const char *id;
  const char *title;
  const SkChoice *choices;
  int n_choices;
} SkOption;

/* Whether a mode is played in teams. Their numbers are below SK_MAX_TEAMS, and may have gaps. */
typedef enum
{
  SK_TEAMS_NONE,
  /* Teams 0 and 1. */
  SK_TEAMS_TWO,
  /* Two or more. */
  SK_TEAMS_SEVERAL,
  /* Two or more, or else everyone plays alone. */
  SK_TEAMS_OPTIONAL,
} SkTeams;

typedef enum
{
  SK_FIGURE_COUNT,
  SK_FIGURE_PERCENT,
  SK_FIGURE_SECONDS,
} SkFigureKind;

/* A whole number that a result shows for each seat, such as its kills. */
typedef struct
{
  const char *id;
  const char *title;
  SkFigureKind kind;
} SkFigure;

/* A way to play a game. Only equal modes pair. */
typedef struct
{
  const char *id;
  const char *title;
  const char *summary;
  const SkOption *options;
  int n_options;
  int min_seats;
  int max_seats;
  SkTeams teams;
  /* The first release lacks it, so only a client that says it can play it is seated. Its last view
   * has "ranking" and "figures". */
  gboolean is_new;
  /* Its options are house rules. While all are at their defaults, messages and titles leave them
   * out. Any other choice is for those who ask for it, and is as new as a mode that @is_new. */
  gboolean has_house_rules;
  /* A person may take a seat while it runs. */
  gboolean admits_latecomers;
  /* All seats and the spectators get the same view, so that is built once. */
  gboolean shares_view;
  /* At most SK_MAX_FIGURES, the one that decides the ranking first. */
  int n_figures;
  const SkFigure *figures;
} SkMode;

/* Everything that decides a match, apart from the players' moves. */
typedef struct
{
  const SkGame *game;
  const SkMode *mode;
  /* For each of the mode's options, the index of its choice. */
  int choices[SK_MAX_OPTIONS];
  int n_seats;
  SkLevel levels[SK_MAX_SEATS];
  /* Read these with sk_setup_get_team(). */
  int teams[SK_MAX_SEATS];
  /* Who starts, or SK_NO_SEAT to leave that to the rules. */
  int first_seat;
  /* Others have a stake in the result, as in a cup, so the rules give no hint and undo nothing. */
  gboolean forbids_help;
  guint64 seed;
  /* The save to go on from, which the rules have checked; or empty. */
  char save[SK_SAVE_SIZE];
} SkSetup;

/* The first member of every game's own state. The rules keep it up to date. */
typedef struct
{
  SkPhase phase;
  /* SK_NO_SEAT, unless a turn-based game is in its playing phase. */
  int turn;
  /* SK_NO_SEAT until the end, and after a draw or a game played for points alone. */
  int winner;
  /* Where all move at once, so that it is nobody's turn: a bit for each seat that is yet to. */
  guint waiting;
  /* Each seat's place, from 1; equal results share one. All 0 until the end. */
  int ranking[SK_MAX_SEATS];
} SkGameState;

/* The first member of a computer player's memory, the rest of which starts as zeroes. */
typedef struct
{
  int seat;
  SkLevel level;
  SkRandom random;
} SkComputer;

/* Figures that a window reads off the last view of a mode whose views carry none. */
typedef struct
{
  /* NULL after the last. */
  const char *ids[SK_MAX_FIGURES];
  int values[SK_MAX_SEATS][SK_MAX_FIGURES];
} SkMeasures;

struct SkGame
{
  /* Its name in messages and files. Games may share one if their modes differ. */
  const char *id;
  const char *title;
  const char *summary;
  /* The first mode is the default. */
  const SkMode *modes;
  int n_modes;
  /* How many more follow those: modes that can be asked for by id, but that no page offers. */
  int n_unlisted_modes;
  /* The seats play together for points, where otherwise one of them wins. Such a game adds
   * "score", "tiebreak" (lower ranks higher among equal scores) and "seconds" to its view. */
  gboolean keeps_scores;
  SkRematch rematch;

  /* New state, which is a function of @setup alone. */
  SkGameState *(*create) (const SkSetup *setup);
  /* Frees the state. May be NULL if g_free() does that. */
  void (*destroy) (SkGameState *state);
  /* Applies @move, or refuses it and changes nothing. Not called out of turn, after the end, or
   * for a real-time game's buttons. May be NULL in a real-time game. */
  gboolean (*move) (SkGameState *state, int seat, JsonObject *move, GError **error);
  /* Advances the playing phase by one tick, given one input a seat. NULL in a turn-based game. */
  void (*step) (SkGameState *state, const SkInput *inputs);
  /* Adds to @view all that @seat may know. SK_NO_SEAT is a spectator. */
  void (*view) (const SkGameState *state, int seat, JsonObject *view);
  /* Takes @seat out of a match that goes on without it. If NULL, the other seat of two wins, and
   * among more a computer plays on in the seat. */
  void (*leave) (SkGameState *state, int seat);
  /* A latecomer has taken @seat: a computer's, one that was left, or a new one, which is then the
   * last of @setup. Needed by a mode that admits latecomers. */
  void (*join) (SkGameState *state, const SkSetup *setup, int seat);
  /* Fills in the ranking as things stand; see core/ranking.h. Called once when a match ends, for
   * whatever reason. The referee then puts those who left last, and sets the winner. If NULL, the
   * ranking follows from the winner. */
  void (*rank) (SkGameState *state);
  /* The value for @seat of the mode's figure at @index. Needed by a mode that lists figures. */
  int (*get_figure) (const SkGameState *state, int seat, int index);
  /* For the first release's modes: the figures to store with a result, from the last @view as it
   * came for @seat. The view is not to be trusted. May be NULL. */
  SkMeasures (*measure) (JsonObject *view, int seat);

  /* The size of the struct that begins with SkComputer. */
  gsize computer_size;
  /* The computer's answer to a view, or NULL to do nothing. A computer may take a seat at any
   * moment of a match. May be NULL. */
  JsonObject *(*think) (SkComputer *computer, JsonObject *view);

  /* For a real-time game whose modes share their view, these replace think() in the playing phase.
   * The view is decoded once for all computers, into a struct of @decoded_size bytes that starts as
   * zeroes and is kept from one call to the next. steer() gives the buttons to hold from now on. */
  gsize decoded_size;
  gboolean (*decode) (gpointer decoded, JsonObject *view);
  SkButtons (*steer) (SkComputer *computer, gconstpointer decoded);

  /* For a real-time game that phones can play: see core/pad.h. */
  const SkPad *pad;

  /* Above 0 for rules that are saved, and so are for one player at their own window. Each of their
   * views has "save", a text shorter than SK_SAVE_SIZE that only they understand, and "checkpoint",
   * a number that changes when that is worth storing. */
  int save_format;
  /* Whether create() can go on from @save, which may be of an older format. For any thread. */
  gboolean (*check_save) (const char *save);
};

/* The computer's levels, from the easiest. */
extern const SkChoice sk_levels[SK_LEVEL_HARD];

/* The game in the NULL-terminated list @games that is called @id and has @mode. If none has that
 * mode, or @mode is NULL, it is the first that is called @id; and NULL if there is none. */
const SkGame *sk_game_find (const SkGame *const *games, const char *id, const char *mode);

/* Whether the id of @self is enough to find it in @games, with no mode. */
gboolean sk_game_owns_id (const SkGame *self, const SkGame *const *games);

/* The mode called @id, the default for a NULL @id, or NULL if there is no such mode. */
const SkMode *sk_game_find_mode (const SkGame *self, const char *id);

/* Whether the game runs on a clock. */
gboolean sk_game_is_real_time (const SkGame *self);

/* Whether a computer can play it. */
gboolean sk_game_has_computer (const SkGame *self);

/* How many teams there are to choose from. */
int sk_mode_get_max_teams (const SkMode *self);

/* A bit for each seat whose move the match waits for: the one in turn, or those in @waiting. */
guint sk_game_state_get_awaited (const SkGameState *self);

/* The defaults for @mode of @game: as few people as it takes, and seed 0. If it needs teams, all
 * SK_MAX_SEATS seats are dealt to two. */
SkSetup sk_setup_new_for_mode (const SkGame *game, const SkMode *mode);

/* The same for the first mode of @game. */
SkSetup sk_setup_new (const SkGame *game);

/* Whether this match is played in teams. If so, every seat has one. */
gboolean sk_setup_has_teams (const SkSetup *self);

/* The team of @seat, or SK_NO_TEAM. */
int sk_setup_get_team (const SkSetup *self, int seat);

/* Whether seats @a and @b are the same or of one team. */
gboolean sk_setup_are_allies (const SkSetup *self, int a, int b);

/* How many seats @team has. */
int sk_setup_count_members (const SkSetup *self, int team);

/* Deals all SK_MAX_SEATS seats in turn to @n_teams teams; with 0, everyone plays alone. */
void sk_setup_deal_teams (SkSetup *self, int n_teams);

/* The team for one more seat: the smallest in play, or an empty one while fewer than two are.
 * SK_NO_TEAM in a match without teams. */
int sk_setup_choose_team (const SkSetup *self);

/* Refuses a @team that the mode does not have. */
gboolean sk_setup_check_team (const SkSetup *self, int team, GError **error);

/* Refuses to start with too few or too many seats, a computer that the game lacks, no such team,
 * or an empty team. */
gboolean sk_setup_check (const SkSetup *self, GError **error);

/* Gives a latecomer a computer's seat, or else a new one, and returns it. Returns SK_NO_SEAT and
 * changes nothing if the mode admits nobody, or people have all of its seats. */
int sk_setup_seat_latecomer (SkSetup *self);

/* Gives the @seat of someone who leaves to a computer, if that is how the mode goes on, and returns
 * whether it did. If a computer began the match there, @first_level is its level, and it is back.
 */
gboolean sk_setup_replace_leaver (SkSetup *self, int seat, SkLevel first_level);

/* Whether a match of @self is saved, to be continued another time. */
gboolean sk_setup_is_saved (const SkSetup *self);

/* Whether any house rule of the mode is in force. */
gboolean sk_setup_has_house_rules (const SkSetup *self);

/* Whether the first release lacks the mode, or a house rule that is in force. */
gboolean sk_setup_is_new (const SkSetup *self);

/* Reads "game", "mode" and "options" from @message into @self; the rest gets its defaults. */
gboolean sk_setup_read (SkSetup *self, const SkGame *const *games, JsonObject *message,
                        GError **error);

/* Writes "game", "mode" and, if the mode has any, "options" to @message. House rules are left out
 * unless one is in force. */
void sk_setup_write (const SkSetup *self, JsonObject *message);

/* Writes "options" whatever they are, if the mode has any. */
void sk_setup_write_options (const SkSetup *self, JsonObject *message);

/* The name of @phase on the wire. */
const char *sk_phase_to_string (SkPhase phase);

/* The phase that @view is in. */
SkPhase sk_view_get_phase (JsonObject *view);

/* The seat in the member @name of @view, or SK_NO_SEAT unless it is one of @n_seats. */
int sk_view_get_seat (JsonObject *view, const char *name, int n_seats);

/* The name of @level on the wire; NULL for SK_LEVEL_HUMAN. */
const char *sk_level_to_string (SkLevel level);

/* The level called @name; SK_LEVEL_HUMAN for any other name, and for NULL. */
SkLevel sk_level_from_string (const char *name);

/* The translated name of a computer's @level. */
const char *sk_level_get_title (SkLevel level);
