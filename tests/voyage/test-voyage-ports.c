/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/career.h"
#include "games/voyage/market.h"
#include "games/voyage/menu.h"
#include "voyage/rig.h"

#define STATION SK_DOCK (SK_WORLD_HOME_STATION)

static gboolean
send (SkReferee *referee, const char *name, int value)
{
  g_autoptr (JsonObject) move = sk_json_new_message ("move");

  json_object_set_int_member (move, name, value);
  return sk_referee_move (referee, 0, move, NULL);
}

static void
buy (SkVoyage *voyage, SkGood good, int n_crates)
{
  for (int i = 0; i < n_crates; i++)
    sk_menu_choose (voyage, SK_OFFER_BUY + good);
}

/* Jobs */

static void
test_jobs_differ (void)
{
  g_autoptr (SkReferee) referee = start_from (1, "");

  for (int port = 0; port < SK_N_PORTS; port++)
    for (int chapter = 1; chapter <= SK_N_CHAPTERS; chapter++)
      {
        guint kinds = 0;

        for (int number = 0; number < SK_N_ODD_JOBS; number++)
          {
            SkJob job =
                sk_job_for_port (get_voyage (referee)->system, port, chapter, chapter, number);

            g_assert_cmpuint (kinds & 1U << job.kind, ==, 0);
            kinds |= 1U << job.kind;
          }
        g_assert_cmpuint (kinds & 1U << SK_JOB_CAVE, !=, 0);
      }
}

static void
test_take_and_drop (void)
{
  g_autoptr (SkReferee) referee = start_in_port (1, 1, NEXT_PAD);
  SkVoyage *voyage = get_voyage (referee);
  SkJob offered;

  voyage->log.credits = 100;
  tap (referee, SK_BUTTON_FIRE);
  g_assert_true (sk_voyage_is_laden (voyage));
  sk_menu_choose (voyage, SK_OFFER_OTHER_JOB);
  g_assert_cmpint (voyage->news, ==, SK_NEWS_REFUSED);

  tap (referee, SK_BUTTON_UP);
  tap (referee, SK_BUTTON_FIRE);
  g_assert_cmpint (voyage->log.credits, ==, 80);
  g_assert_false (sk_voyage_is_laden (voyage));
  g_assert_cmpint (voyage->log.chapter, ==, 1);
  g_assert_true (sk_menu_is_listed (voyage, SK_OFFER_CHAPTER));

  tap (referee, SK_BUTTON_DOWN);
  g_assert_true (sk_menu_find_job (voyage, voyage->cursor, &offered));
  tap (referee, SK_BUTTON_FIRE);
  g_assert_cmpint (voyage->log.job_number, ==, 2);
  g_assert_cmpint (voyage->job.kind, ==, offered.kind);
  g_assert_cmpint (voyage->job.pay, ==, offered.pay);
  g_assert_cmpint (voyage->cursor, ==, SK_OFFER_LAUNCH);

  /* Nobody is stuck with a job for want of credits. */
  voyage->log.credits = 0;
  sk_menu_choose (voyage, SK_OFFER_DROP);
  g_assert_cmpint (voyage->log.contract, ==, SK_CONTRACT_NONE);
}

static void
test_pages (void)
{
  g_autoptr (SkReferee) referee = start_in_port (1, 1, NEXT_PAD);
  SkVoyage *voyage = get_voyage (referee);

  tap (referee, SK_BUTTON_LEFT);
  g_assert_cmpint (voyage->cursor, ==, SK_OFFER_BUY);
  tap (referee, SK_BUTTON_UP);
  g_assert_cmpint (voyage->cursor, ==, SK_OFFER_BUY + SK_GOOD_MEDICINE);
  tap (referee, SK_BUTTON_RIGHT);
  g_assert_cmpint (voyage->cursor, ==, SK_OFFER_CHAPTER);

  g_assert_true (send (referee, "page", SK_MENU_JOBS));
  g_assert_cmpint (voyage->cursor, ==, SK_OFFER_OTHER_JOB);
  g_assert_false (send (referee, "page", SK_N_MENU_PAGES));
  g_assert_false (send (referee, "offer", SK_N_OFFERS));

  /* The first release's numbers: an odd job, and launch. */
  g_assert_true (send (referee, "offer", 1));
  g_assert_cmpint (voyage->log.contract, ==, SK_CONTRACT_ODD_JOB);
  g_assert_true (send (referee, "offer", 6));
  g_assert_true (send (referee, "page", SK_MENU_MARKET));
  g_assert_cmpint (voyage->screen, ==, SK_SCREEN_SPACE);
}

/* Trade */

static void
test_a_good_trade_pays (void)
{
  for (guint64 seed = 1; seed <= 10; seed++)
    {
      g_autoptr (SkReferee) referee = start_in_port (seed, 1, NEXT_PAD);
      SkVoyage *voyage = get_voyage (referee);
      int outlay;

      voyage->log.credits = 2000;
      buy (voyage, SK_GOOD_ORE, 4);
      buy (voyage, SK_GOOD_GRAIN, 5);
      g_assert_cmpint (voyage->news, ==, SK_NEWS_REFUSED);
      g_assert_cmpint (voyage->log.crates[SK_GOOD_GRAIN], ==, 4);
      g_assert_cmpfloat (sk_voyage_get_mass (voyage), ==, 1.24);

      sk_career_arrive (voyage, STATION);
      outlay = voyage->log.outlays[SK_GOOD_ORE];
      sk_menu_choose (voyage, SK_OFFER_SELL + SK_GOOD_ORE);
      g_assert_cmpint (voyage->news_credits, >, outlay);
      outlay = voyage->log.outlays[SK_GOOD_GRAIN];
      sk_menu_choose (voyage, SK_OFFER_SELL + SK_GOOD_GRAIN);
      g_assert_cmpint (voyage->news_credits, <, outlay);
      g_assert_false (sk_voyage_is_laden (voyage));
    }
}

static void
test_no_profit_without_a_journey (void)
{
  for (guint64 seed = 1; seed <= 10; seed++)
    {
      g_autoptr (SkReferee) referee = start_in_port (seed, 1, NEXT_PAD);
      SkVoyage *voyage = get_voyage (referee);

      for (int i = 0; i < 2 * SK_N_SOLID_WORLDS * SK_N_GOODS * 2; i++)
        {
          int pad = i / (2 * SK_N_GOODS);
          SkGood good = i / 2 % SK_N_GOODS;

          voyage->log.credits = 5000;
          sk_career_arrive (voyage, pad);
          buy (voyage, good, 1 + (int) seed % SK_MOST_CRATES);
          sk_career_arrive (voyage, pad ^ i % 2);
          sk_menu_choose (voyage, SK_OFFER_SELL + good);
          g_assert_cmpint (voyage->news, ==, SK_NEWS_SOLD);
          g_assert_cmpint (voyage->log.credits, <, 5000);
        }
    }
}

static void
test_prices_move_and_recover (void)
{
  g_autoptr (SkReferee) referee = start_in_port (1, 1, NEXT_PAD);
  SkVoyage *voyage = get_voyage (referee);
  int usual = sk_market_get_cost (voyage, NEXT_PAD, SK_GOOD_MEDICINE);

  voyage->log.credits = usual - 1;
  buy (voyage, SK_GOOD_MEDICINE, 1);
  g_assert_cmpint (voyage->news, ==, SK_NEWS_REFUSED);
  voyage->log.credits = 1000;
  buy (voyage, SK_GOOD_MEDICINE, 2);
  g_assert_cmpint (sk_market_get_cost (voyage, NEXT_PAD, SK_GOOD_MEDICINE), >, usual);
  sk_menu_choose (voyage, SK_OFFER_LAUNCH);
  play (referee, SK_BUTTON_NONE, SECONDS (50));
  g_assert_cmpint (sk_market_get_cost (voyage, NEXT_PAD, SK_GOOD_MEDICINE), ==, usual);
}

static gboolean
is_ambushed (int n_crates)
{
  g_autoptr (SkReferee) referee = start_in_port (1, 1, NEXT_PAD);
  SkVoyage *voyage = get_voyage (referee);
  const SkWorld *sun = &voyage->system->worlds[SK_WORLD_SUN];

  voyage->log.credits = 1000;
  buy (voyage, SK_GOOD_WATER, n_crates);
  sk_menu_choose (voyage, SK_OFFER_LAUNCH);
  put_ship (voyage, (SkBody){ .position = sk_world_get_point (sun, 0, 39000) }, G_PI);
  tap (referee, SK_BUTTON_SPECIAL);
  play (referee, SK_BUTTON_NONE, SECONDS (8));
  return voyage->news == SK_NEWS_AMBUSH;
}

static void
test_crates_are_a_risk (void)
{
  g_autoptr (SkReferee) referee = start_in_port (1, 1, NEXT_PAD);
  SkVoyage *voyage = get_voyage (referee);

  g_assert_false (is_ambushed (4));
  g_assert_true (is_ambushed (5));

  voyage->log.credits = 1000;
  buy (voyage, SK_GOOD_WATER, 3);
  sk_career_lose_ship (voyage, SK_NEWS_TOWED);
  g_assert_cmpint (sk_logbook_count_crates (&voyage->log), ==, 3);
  sk_career_lose_ship (voyage, SK_NEWS_OFF_PAD);
  g_assert_cmpint (sk_logbook_count_crates (&voyage->log), ==, 0);
}

/* The first fight */

static void
test_blockade (void)
{
  for (guint64 seed = 1; seed <= 5; seed++)
    {
      g_autoptr (SkReferee) referee = start_in_port (seed, 1, NEXT_PAD);
      g_autofree Pilot *pilot = g_new0 (Pilot, 1);
      SkVoyage *voyage = get_voyage (referee);
      SkBody docked = { .position = voyage->system->ports[STATION].position };

      pilot_fly_until (pilot, referee, sk_voyage_is_blockaded);
      g_assert_cmpint (voyage->log.chapter, ==, 1);
      g_assert_cmpint (voyage->sector.n_enemies, ==, 1);
      put_ship (voyage, docked, 0);
      play (referee, SK_BUTTON_NONE, SECONDS (3));
      g_assert_cmpint (voyage->flight, ==, SK_FLIGHT_FLYING);

      pilot->buttons = SK_BUTTON_NONE;
      pilot_fly_until (pilot, referee, voyage_has_no_job);
      g_assert_cmpint (voyage->log.chapter, ==, 2);
      g_assert_cmpint (voyage->log.n_pirates_beaten, ==, 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/voyage/jobs/differ", test_jobs_differ);
  g_test_add_func ("/voyage/jobs/take-and-drop", test_take_and_drop);
  g_test_add_func ("/voyage/menu/pages", test_pages);
  g_test_add_func ("/voyage/trade/a-good-one-pays", test_a_good_trade_pays);
  g_test_add_func ("/voyage/trade/no-profit-without-a-journey", test_no_profit_without_a_journey);
  g_test_add_func ("/voyage/trade/prices-move-and-recover", test_prices_move_and_recover);
  g_test_add_func ("/voyage/trade/crates-are-a-risk", test_crates_are_a_risk);
  g_test_add_func ("/voyage/blockade", test_blockade);
  return g_test_run ();
}
