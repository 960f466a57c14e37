/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/space/sector.h"
#include "games/voyage/job.h"

/* A voyage at one moment, and what can be read from it. The rules change it; a view is decoded into
 * the same struct, so a window and a pilot ask the rules' own questions. */

#define SK_MOST_UPGRADES 3
#define SK_BASE_HULL 600
/* The most that a landing may have of speed, and of tilt in radians. */
#define SK_SAFE_SPEED 62.0
#define SK_SAFE_TILT 0.3
/* How high the ship's middle is when it stands. */
#define SK_LEG_HEIGHT 24.0
/* Below this height the ship handles as a lander, and cannot cruise. */
#define SK_LANDER_HEIGHT 450.0
#define SK_DOCK_REACH 125.0
#define SK_DOCK_SPEED 150.0
#define SK_WINCH_REACH 170.0
#define SK_WINCH_TICKS 120
#define SK_CRUISE_SPEED 2100.0
#define SK_GUN_HULL 6
#define SK_MOST_CRATES 8
#define SK_MOST_GLUT 16
/* The worlds that have ports. */
#define SK_N_MARKETS (SK_WORLD_FAR_STATION + 1)

typedef enum
{
  SK_UPGRADE_ENGINE,
  SK_UPGRADE_TANK,
  SK_UPGRADE_LASER,
  SK_UPGRADE_SHIELD,
  SK_N_UPGRADES,
} SkUpgrade;

typedef enum
{
  SK_GOOD_WATER,
  SK_GOOD_GRAIN,
  SK_GOOD_ORE,
  SK_GOOD_MEDICINE,
  SK_N_GOODS,
} SkGood;

typedef enum
{
  SK_CONTRACT_NONE,
  SK_CONTRACT_CHAPTER,
  SK_CONTRACT_ODD_JOB,
  SK_N_CONTRACTS,
} SkContract;

/* What lasts from one sitting to the next. */
typedef struct
{
  guint64 seed;
  int ticks;
  /* SK_N_CHAPTERS once the base has fallen. */
  int chapter;
  int credits;
  int upgrades[SK_N_UPGRADES];
  int n_jobs_done;
  int n_pirates_beaten;
  int n_ships_lost;
  /* The last port of call, where a lost ship is replaced. */
  int port;
  double fuel;
  int hull;

  SkContract contract;
  /* The port that offered an odd job. */
  int giver;
  /* The source has been dealt with. */
  gboolean is_returning;
  gboolean was_ambushed;
  /* Ticks of winching, pirates beaten, or hits on the base. */
  int progress;
  int ticks_left;
  /* Which of the giver's odd jobs it is. */
  int job_number;
  /* The quest was taken in a save of format 1. */
  gboolean has_old_quest;
  /* In the cave of the job. */
  int gun_hits[SK_MOST_GUNS];

  /* The goods in the hold, and what they cost. */
  int crates[SK_N_GOODS];
  int outlays[SK_N_GOODS];
  /* How many more crates a world has lately been sold than it has sold. */
  int gluts[SK_N_MARKETS][SK_N_GOODS];
} SkLogbook;

typedef enum
{
  SK_FLIGHT_FLYING,
  SK_FLIGHT_CRUISING,
  SK_FLIGHT_LANDED,
  SK_FLIGHT_WRECKED,
  SK_FLIGHT_TOWED,
  /* The base is blowing up. */
  SK_FLIGHT_TRIUMPHANT,
  SK_N_FLIGHTS,
} SkFlight;

/* Time stands still while the port or the map is shown. */
typedef enum
{
  SK_SCREEN_SPACE,
  SK_SCREEN_PORT,
  SK_SCREEN_MAP,
  SK_N_SCREENS,
} SkScreen;

typedef enum
{
  SK_MENU_PORT,
  SK_MENU_JOBS,
  SK_MENU_MARKET,
  SK_N_MENU_PAGES,
} SkMenuPage;

/* The rows of a port's menu, page by page. */
typedef enum
{
  SK_OFFER_CHAPTER,
  SK_OFFER_ODD_JOB,
  SK_OFFER_UPGRADE,
  SK_OFFER_LAUNCH = SK_OFFER_UPGRADE + SK_N_UPGRADES,
  SK_OFFER_OTHER_JOB,
  SK_OFFER_DROP = SK_OFFER_OTHER_JOB + SK_N_ODD_JOBS - 1,
  SK_OFFER_BUY,
  SK_OFFER_SELL = SK_OFFER_BUY + SK_N_GOODS,
  SK_N_OFFERS = SK_OFFER_SELL + SK_N_GOODS,
} SkOffer;

typedef enum
{
  SK_NEWS_LANDED,
  SK_NEWS_ACCEPTED,
  SK_NEWS_LOADED,
  SK_NEWS_PAID,
  SK_NEWS_PAID_LATE,
  SK_NEWS_BOUGHT,
  SK_NEWS_REFUSED,
  SK_NEWS_TOO_FAST,
  SK_NEWS_TILTED,
  SK_NEWS_OFF_PAD,
  SK_NEWS_SHOT_DOWN,
  SK_NEWS_TOWED,
  SK_NEWS_AMBUSH,
  SK_NEWS_TOO_LOW,
  SK_NEWS_JAMMED,
  SK_NEWS_ARRIVED,
  SK_NEWS_TRIUMPH,
  SK_NEWS_DROPPED,
  SK_NEWS_STOWED,
  SK_NEWS_SOLD,
  SK_NEWS_BLOCKADE,
  SK_NEWS_SILENCED,
  SK_NEWS_ESCAPED,
  SK_NEWS_BURIED,
  SK_N_NEWS,
} SkNews;

typedef enum
{
  SK_PIRATE_PATROLLING,
  SK_PIRATE_HUNTING,
  SK_PIRATE_FLEEING,
  SK_N_PIRATE_STATES,
} SkPirateState;

/* What makes a pirate of the sector's enemy with the same index. */
typedef struct
{
  SkPirateState state;
  int hull;
} SkPirate;

/* What moves of the gun with the same index in the cave of the job. */
typedef struct
{
  /* How far clockwise from its post's facing it points. */
  double swing;
  /* Counts up to SK_ENEMY_CHARGE_TICKS. */
  int charge_ticks;
  int reload_ticks;
} SkGun;

typedef struct
{
  SkGameState state;
  const SkStarSystem *system;
  SkLogbook log;
  /* That of the logbook's contract. */
  SkJob job;
  /* Only what is near the ship, which is its first. */
  SkSector sector;
  SkPirate pirates[SK_MOST_ENEMIES];
  SkGun guns[SK_MOST_GUNS];

  SkFlight flight;
  /* Since @flight changed. */
  int flight_ticks;
  SkScreen screen;
  SkOffer cursor;
  /* The port that was picked on the map, or SK_NOWHERE to follow the job. */
  int waypoint;
  /* The latest of @n_news, and the credits that went with it. */
  int n_news;
  SkNews news;
  int news_credits;
  /* Rises whenever the voyage ought to be saved. */
  int checkpoint;

  /* Views leave out the rest. */
  gboolean is_guided;
  int special_ticks;
  int dry_ticks;
  int calm_ticks;
} SkVoyage;

/* Where the marker is. */
typedef struct
{
  SkBody body;
  /* SK_NOWHERE for the site of a job, or the way out of a cave. */
  int port;
  /* Where the cruise drive takes the ship. */
  SkVector approach;
} SkGoal;

/* The job that the logbook's contract stands for. */
SkJob sk_voyage_look_up_job (const SkVoyage *self);

/* The waypoint, or else the next place in the job, or else the last port. */
SkGoal sk_voyage_get_goal (const SkVoyage *self);

/* Whether the job leads to a wreck, a pod, a gang, a cave or the base just now. */
gboolean sk_voyage_has_site (const SkVoyage *self);

/* The waypoint, or else the port that the job leads to next, or else SK_NOWHERE. */
int sk_voyage_get_next_port (const SkVoyage *self);

/* The cave that the job is about, or NULL. */
const SkCave *sk_voyage_get_job_cave (const SkVoyage *self);

/* How many guns still stand in that. */
int sk_voyage_count_guns (const SkVoyage *self);

/* The cave that the ship is in, or NULL. */
const SkCave *sk_voyage_find_cave (const SkVoyage *self);

/* The depth in that @cave to make for: of the first gun that stands, the strongbox, or the way out.
 */
double sk_voyage_get_goal_depth (const SkVoyage *self, const SkCave *cave);

/* The drum in the job's cave that is near enough to fill the tank, or NULL. */
const SkVector *sk_voyage_find_drum (const SkVoyage *self);

/* Whether the ship has the strongbox, and has yet to leave its cave. */
gboolean sk_voyage_is_escaping (const SkVoyage *self);

/* Whether the job's destination is shut, because of a pirate. */
gboolean sk_voyage_is_blockaded (const SkVoyage *self);

/* Whether there is cargo, a crate or a passenger aboard. */
gboolean sk_voyage_is_laden (const SkVoyage *self);

/* The acceleration that the engine gives, with the load. */
double sk_voyage_get_thrust (const SkVoyage *self);

/* The ship's mass; 1 without a load. */
double sk_voyage_get_mass (const SkVoyage *self);

/* How far clockwise from upright the ship leans; 0 in open space. */
double sk_voyage_get_tilt (const SkVoyage *self);

/* How far the ship's feet are above the ground. */
double sk_voyage_get_height (const SkVoyage *self);

/* Whether the ship is flying and can be hit. */
gboolean sk_voyage_is_exposed (const SkVoyage *self);

/* Whether a pirate is hunting the ship from within @distance. */
gboolean sk_voyage_is_hunted (const SkVoyage *self, double distance);

/* How many crates are in the hold. */
int sk_logbook_count_crates (const SkLogbook *self);

/* What a full tank holds. */
double sk_logbook_get_tank (const SkLogbook *self);

/* How many hits a sound ship takes. */
int sk_logbook_get_full_hull (const SkLogbook *self);

/* How many hits a sound pirate of @kind takes. */
int sk_pirate_get_full_hull (SkEnemyKind kind);

/* For the rules: changes what the ship is doing. */
void sk_voyage_set_flight (SkVoyage *self, SkFlight flight);

/* For the rules: tells the player of something, and of the @credits that it paid or cost. */
void sk_voyage_tell (SkVoyage *self, SkNews news, int credits);

/* For the rules: adds @credits, which may be negative. */
void sk_voyage_pay (SkVoyage *self, int credits);
