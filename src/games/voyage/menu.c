/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/menu.h"

#include "games/voyage/career.h"
#include "games/voyage/market.h"

SkMenuPage
sk_menu_get_page (SkOffer offer)
{
  if (offer >= SK_OFFER_BUY)
    return SK_MENU_MARKET;
  return offer >= SK_OFFER_OTHER_JOB ? SK_MENU_JOBS : SK_MENU_PORT;
}

gboolean
sk_menu_is_listed (const SkVoyage *self, SkOffer offer)
{
  gboolean is_free = self->log.contract == SK_CONTRACT_NONE;

  if (offer == SK_OFFER_CHAPTER)
    return is_free && self->log.chapter < SK_N_CHAPTERS;
  if (offer == SK_OFFER_ODD_JOB)
    return is_free;
  if (offer == SK_OFFER_DROP)
    return !is_free;
  return offer < SK_OFFER_SELL || self->log.crates[offer - SK_OFFER_SELL] > 0;
}

/* Which of the port's odd jobs @offer is, or -1. */
static int
get_job_number (SkOffer offer)
{
  if (offer >= SK_OFFER_OTHER_JOB && offer < SK_OFFER_DROP)
    return 1 + (int) (offer - SK_OFFER_OTHER_JOB);
  return offer == SK_OFFER_ODD_JOB ? 0 : -1;
}

gboolean
sk_menu_find_job (const SkVoyage *self, SkOffer offer, SkJob *job)
{
  const SkLogbook *log = &self->log;
  int number = get_job_number (offer);

  if (number >= 0)
    *job = sk_job_for_port (self->system, log->port, log->n_jobs_done, log->chapter, number);
  else if (offer == SK_OFFER_CHAPTER)
    *job = sk_job_for_chapter (self->system, log->chapter);
  return number >= 0 || offer == SK_OFFER_CHAPTER;
}

/* The first row that is listed from @first on, or else @fallback. */
static SkOffer
find_row (const SkVoyage *self, SkOffer first, SkOffer fallback)
{
  for (SkOffer offer = first; offer < SK_N_OFFERS; offer++)
    if (sk_menu_is_listed (self, offer))
      return offer;
  return fallback;
}

void
sk_menu_open (SkVoyage *self, SkMenuPage page)
{
  self->screen = SK_SCREEN_PORT;
  if (page == SK_MENU_MARKET)
    self->cursor = find_row (self, SK_OFFER_SELL, SK_OFFER_BUY);
  else if (page == SK_MENU_JOBS)
    self->cursor = SK_OFFER_OTHER_JOB;
  else if (self->log.contract == SK_CONTRACT_NONE)
    self->cursor = find_row (self, SK_OFFER_CHAPTER, SK_OFFER_ODD_JOB);
  else
    self->cursor = SK_OFFER_LAUNCH;
}

static void
take_job (SkVoyage *self, SkOffer offer)
{
  if (self->log.contract != SK_CONTRACT_NONE)
    {
      sk_voyage_tell (self, SK_NEWS_REFUSED, 0);
      return;
    }

  sk_career_accept (self, offer == SK_OFFER_CHAPTER ? SK_CONTRACT_CHAPTER : SK_CONTRACT_ODD_JOB,
                    MAX (get_job_number (offer), 0));
  self->cursor = SK_OFFER_LAUNCH;
}

void
sk_menu_choose (SkVoyage *self, SkOffer offer)
{
  if (!sk_menu_is_listed (self, offer))
    return;

  self->cursor = offer;
  self->checkpoint++;
  if (offer >= SK_OFFER_SELL)
    sk_market_sell (self, (SkGood) (offer - SK_OFFER_SELL));
  else if (offer >= SK_OFFER_BUY)
    sk_market_buy (self, (SkGood) (offer - SK_OFFER_BUY));
  else if (offer == SK_OFFER_DROP)
    sk_career_drop_job (self);
  else if (offer == SK_OFFER_LAUNCH)
    sk_career_launch (self);
  else if (offer >= SK_OFFER_UPGRADE && offer < SK_OFFER_LAUNCH)
    sk_career_upgrade (self, (SkUpgrade) (offer - SK_OFFER_UPGRADE));
  else
    take_job (self, offer);

  if (!sk_menu_is_listed (self, self->cursor))
    sk_menu_open (self, sk_menu_get_page (self->cursor));
}

static int
get_step (SkButtons pressed, SkButtons back, SkButtons forth)
{
  return ((pressed & forth) != 0) - ((pressed & back) != 0);
}

void
sk_menu_browse (SkVoyage *self, SkButtons pressed)
{
  SkMenuPage page = sk_menu_get_page (self->cursor);
  int rows = get_step (pressed, SK_BUTTON_UP, SK_BUTTON_DOWN);
  int pages = get_step (pressed, SK_BUTTON_LEFT, SK_BUTTON_RIGHT);

  if (pressed & SK_BUTTON_FIRE)
    sk_menu_choose (self, self->cursor);
  else if (rows != 0)
    do
      self->cursor = (SkOffer) (((int) self->cursor + SK_N_OFFERS + rows) % SK_N_OFFERS);
    while (!sk_menu_is_listed (self, self->cursor) || sk_menu_get_page (self->cursor) != page);
  else if (pages != 0)
    sk_menu_open (self, (SkMenuPage) (((int) page + SK_N_MENU_PAGES + pages) % SK_N_MENU_PAGES));
}
