/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/widget/offer-row.h"

#include "games/voyage/career.h"
#include "games/voyage/market.h"
#include "games/voyage/menu.h"
#include "games/voyage/story.h"

#include <glib/gi18n.h>

/* Every text but the title is optional. */
typedef struct
{
  const char *title;
  const char *price;
  const char *story;
  const char *detail;
  const char *note;
  /* The note tells of a profit. */
  gboolean is_gain;
  gboolean is_out_of_reach;
} Row;

static void
add_label (GtkWidget *box, const char *text, const char *style, gboolean wraps)
{
  if (text != NULL)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", wraps, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand", wraps,
                                  "max-width-chars", 44, "css-classes",
                                  (const char *[]){ style, NULL }, NULL));
}

static char *
word_description (const Row *row)
{
  const char *const parts[] = { row->price, row->detail, row->note, row->story };
  GString *description = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (description, "%s%s", description->len > 0 ? " " : "", parts[i]);
  return g_string_free (description, FALSE);
}

static GtkWidget *
create_row (const Row *row)
{
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  GtkWidget *headline = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", lines, "focusable", FALSE,
                                    "focus-on-click", FALSE, NULL);
  g_autofree char *description = word_description (row);

  add_label (headline, row->title, "heading", TRUE);
  add_label (headline, row->price, "price", FALSE);
  gtk_box_append (GTK_BOX (lines), headline);
  add_label (lines, row->story, "story", TRUE);
  add_label (lines, row->detail, "detail", TRUE);
  add_label (lines, row->note, row->is_gain ? "gain" : "detail", TRUE);
  if (row->is_out_of_reach)
    gtk_widget_add_css_class (button, "out-of-reach");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  row->title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  g_object_set_data_full (G_OBJECT (button), "speech",
                          g_strjoin (". ", row->title, description, NULL), g_free);
  return button;
}

/* Jobs */

static char *
name_job (const SkVoyage *voyage, SkOffer offer, const SkJob *job)
{
  static const char *const kinds[SK_N_JOB_KINDS] = {
    [SK_JOB_CARGO] = N_ ("Cargo"),     [SK_JOB_RUSH] = N_ ("Rush Delivery"),
    [SK_JOB_SALVAGE] = N_ ("Salvage"), [SK_JOB_RESCUE] = N_ ("Rescue"),
    [SK_JOB_BOUNTY] = N_ ("Bounty"),   [SK_JOB_CAVE] = N_ ("Cave Raid"),
  };
  int chapter = voyage->log.chapter;

  if (offer == SK_OFFER_CHAPTER)
    return g_strdup_printf (_ ("Quest %d: %s"), chapter + 1, sk_story_get_title (chapter));
  return g_strdup (offer == SK_OFFER_ODD_JOB ? _ ("Odd Job") : _ (kinds[job->kind]));
}

/* What tells one odd job from another, besides its pay. */
static char *
list_terms (const SkVoyage *voyage, const SkJob *job)
{
  const SkPort *ports = voyage->system->ports;
  SkVector source = sk_job_starts_at_port (job)
                        ? ports[job->source].position
                        : sk_job_locate_site (job, voyage->system, voyage->log.ticks).position;
  double trip = sk_vector_distance (ports[voyage->log.port].position, source)
                + sk_vector_distance (source, ports[job->destination].position);

  /* Translators: the length of a job's trip, what it adds to the ship's weight, and its pirates. */
  return g_strdup_printf (_ ("%.0f km · load: %d%% · pirates: %d"), ceil (trip / 1000), job->mass,
                          job->n_pirates);
}

static GtkWidget *
create_job_row (const SkVoyage *voyage, SkOffer offer, const SkJob *job)
{
  gboolean is_quest = offer == SK_OFFER_CHAPTER;
  g_autofree char *title = name_job (voyage, offer, job);
  g_autofree char *pay = g_strdup_printf ("+%d", job->pay);
  g_autofree char *detail = sk_story_describe_job (voyage->system, job);
  g_autofree char *terms = is_quest ? NULL : list_terms (voyage, job);

  return create_row (&(Row){ title, pay,
                             is_quest ? sk_story_get_briefing (voyage->log.chapter) : NULL, detail,
                             terms, .is_out_of_reach = voyage->job.kind != SK_JOB_NONE });
}

static GtkWidget *
create_drop_row (const SkVoyage *voyage)
{
  int fee = sk_career_get_drop_fee (voyage);
  g_autofree char *price = fee > 0 ? g_strdup_printf ("−%d", fee) : NULL;
  g_autofree char *detail = sk_story_describe_job (voyage->system, &voyage->job);
  gboolean is_quest = voyage->log.contract == SK_CONTRACT_CHAPTER;

  return create_row (&(Row){ _ ("Drop Your Job"), price, .detail = detail,
                             .note = is_quest ? _ ("The quest will be offered again.") : NULL });
}

/* Goods */

static char *
format_gain (int gain)
{
  return g_strdup_printf ("%s%d", gain < 0 ? "−" : "+", ABS (gain));
}

/* The price is that of the next port, or with nowhere to go, the best. */
static GtkWidget *
create_buy_row (const SkVoyage *voyage, SkGood good)
{
  static const char *const titles[SK_N_GOODS] = { N_ ("Buy Water"), N_ ("Buy Grain"),
                                                  N_ ("Buy Ore"), N_ ("Buy Medicine") };
  int next = sk_voyage_get_next_port (voyage);
  gboolean goes_on = next != SK_NOWHERE && next != voyage->log.port;
  int port = goes_on ? next : sk_market_find_best_port (voyage, good);
  int cost = sk_market_get_cost (voyage, voyage->log.port, good);
  int proceeds = sk_market_get_proceeds (voyage, port, good, voyage->log.crates[good] + 1)
                 - sk_market_get_proceeds (voyage, port, good, voyage->log.crates[good]);
  g_autofree char *price = g_strdup_printf ("−%d", cost);
  g_autofree char *name = sk_story_name_port (voyage->system, port);
  g_autofree char *gain = format_gain (proceeds - cost);
  /* Translators: a port, its price for a crate, and the profit or loss, such as +12. */
  g_autofree char *note = g_strdup_printf (_ ("%s pays %d (%s)"), name, proceeds, gain);

  return create_row (&(Row){ _ (titles[good]), price, .note = note, .is_gain = proceeds > cost,
                             .is_out_of_reach = !sk_market_can_buy (voyage, good) });
}

static GtkWidget *
create_sell_row (const SkVoyage *voyage, SkGood good)
{
  static const char *const titles[SK_N_GOODS] = { N_ ("Sell Water"), N_ ("Sell Grain"),
                                                  N_ ("Sell Ore"), N_ ("Sell Medicine") };
  int n_crates = voyage->log.crates[good];
  int outlay = voyage->log.outlays[good];
  int proceeds = sk_market_get_proceeds (voyage, voyage->log.port, good, n_crates);
  g_autofree char *price = g_strdup_printf ("+%d", proceeds);
  g_autofree char *gain = format_gain (proceeds - outlay);
  /* Translators: %s is the profit or loss, such as +12. */
  g_autofree char *note = g_strdup_printf (
      ngettext ("%d crate, bought for %d (%s)", "%d crates, bought for %d (%s)", n_crates),
      n_crates, outlay, gain);

  return create_row (&(Row){ _ (titles[good]), price, .note = note, .is_gain = proceeds > outlay });
}

/* The ship */

static GtkWidget *
create_upgrade_row (const SkVoyage *voyage, SkUpgrade upgrade)
{
  static const char *const texts[SK_N_UPGRADES][2] = {
    [SK_UPGRADE_ENGINE] = { N_ ("Engine, Mark %d"),
                            N_ ("More thrust, for heavy loads and worlds") },
    [SK_UPGRADE_TANK] = { N_ ("Tank, Mark %d"), N_ ("More fuel between ports") },
    [SK_UPGRADE_LASER] = { N_ ("Laser, Mark %d"), N_ ("Rapid fire, then two beams, then three") },
    [SK_UPGRADE_SHIELD] = { N_ ("Shield, Mark %d"),
                            N_ ("Takes two more hits, and mends in flight") },
  };
  int price = sk_career_get_price (voyage, upgrade);
  g_autofree char *mark =
      g_strdup_printf ("%d", voyage->log.upgrades[upgrade] + (price > 0 ? 2 : 1));
  g_autoptr (GString) title = g_string_new (_ (texts[upgrade][0]));
  g_autofree char *cost = price > 0 ? g_strdup_printf ("−%d", price) : g_strdup (_ ("Fitted"));

  g_string_replace (title, "%d", mark, 1);
  return create_row (&(Row){ title->str, cost, .detail = _ (texts[upgrade][1]),
                             .is_out_of_reach = price == 0 || price > voyage->log.credits });
}

static GtkWidget *
create_launch_row (const SkVoyage *voyage)
{
  g_autofree char *objective =
      voyage->job.kind != SK_JOB_NONE ? sk_story_describe_objective (voyage) : NULL;

  return create_row (&(Row){ _ ("Launch"), .detail = objective });
}

GtkWidget *
sk_offer_row_new (const SkVoyage *voyage, SkOffer offer)
{
  SkJob job;

  if (sk_menu_find_job (voyage, offer, &job))
    return create_job_row (voyage, offer, &job);
  if (offer >= SK_OFFER_SELL)
    return create_sell_row (voyage, (SkGood) (offer - SK_OFFER_SELL));
  if (offer >= SK_OFFER_BUY)
    return create_buy_row (voyage, (SkGood) (offer - SK_OFFER_BUY));
  if (offer == SK_OFFER_DROP)
    return create_drop_row (voyage);
  if (offer == SK_OFFER_LAUNCH)
    return create_launch_row (voyage);
  return create_upgrade_row (voyage, (SkUpgrade) (offer - SK_OFFER_UPGRADE));
}

const char *
sk_offer_row_get_speech (GtkWidget *row)
{
  return g_object_get_data (G_OBJECT (row), "speech");
}
