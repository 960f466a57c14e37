/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/voyage/story.h"

#include "games/voyage/market.h"

#include <glib/gi18n.h>

static const struct
{
  const char *title;
  const char *briefing;
} chapters[SK_N_CHAPTERS] = {
  { N_ ("First Post"), N_ ("Every courier starts with the post. It is only one hop.") },
  { N_ ("Into the Black"), N_ ("You are hired, and the training limiter comes off. The station has "
                               "been short of water since its tanker went missing.") },
  { N_ ("Under the Moon"),
    N_ ("That pirate came from a cave in our own moon. Take what they keep there to the planet, "
        "and brake early: it pulls harder.") },
  { N_ ("The Missing Tanker"),
    N_ ("We have heard the tanker’s beacon, in the inner belt. Bring back its flight recorder, "
        "and shoot any rock that objects.") },
  { N_ ("The Only Witness"),
    N_ ("Pirates did it, and the tanker’s pilot got away in a pod. Her air will not last for "
        "ever.") },
  { N_ ("Fever"),
    N_ ("She brought a fever back with her, and it is spreading. The serum spoils quickly once it "
        "is out of the cold store.") },
  { N_ ("Toll Road"),
    N_ ("The gang that took the tanker now stops every ship in the belt. The traders will pay to "
        "have it moved on.") },
  { N_ ("An Ear to the Dark"),
    N_ ("An observatory on the ice could trace the pirates’ radio, so they have stolen its lens. "
        "It is heavy, and lies deep under the desert.") },
  { N_ ("The Turncoat"),
    N_ ("A pirate engineer has had enough, and has jumped ship over the giant. Reach him before "
        "his friends do.") },
  { N_ ("The Key"), N_ ("He says that their shield answers to a key. They keep it at the heart of "
                        "the ice, where the tunnel winds round and round.") },
  { N_ ("Forged in Fire"),
    N_ ("The key needs a power cell that only the lava works can make. It is heavy, it is cooling, "
        "and no world pulls harder.") },
  { N_ ("The Pirates’ Base"),
    N_ ("The key has turned, and their shield is down. Spend what you have on the ship, and finish "
        "this.") },
};

const char *
sk_story_get_title (int chapter)
{
  return _ (chapters[chapter].title);
}

const char *
sk_story_get_briefing (int chapter)
{
  return _ (chapters[chapter].briefing);
}

char *
sk_story_format_credits (int credits)
{
  return g_strdup_printf (ngettext ("%d credit", "%d credits", credits), credits);
}

char *
sk_story_name_port (const SkStarSystem *system, int port)
{
  const char *world = system->worlds[system->ports[port].world].name;

  /* Translators: %s is the name of a world, here and in the next two. */
  if (system->ports[port].half_width == 0)
    return g_strdup_printf (_ ("%s Station"), world);
  return g_strdup_printf (port % 2 == 0 ? _ ("%s Field") : _ ("%s Works"), world);
}

static const char *
name_good (SkGood good)
{
  static const char *const names[SK_N_GOODS] = { N_ ("Water"), N_ ("Grain"), N_ ("Ore"),
                                                 N_ ("Medicine") };

  return _ (names[good]);
}

char *
sk_story_list_prices (const SkVoyage *voyage, int port)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (SkGood good = 0; good < SK_N_GOODS; good++)
    g_string_append_printf (list, "%s%s\u00a0%d", good > 0 ? " · " : "", name_good (good),
                            sk_market_get_proceeds (voyage, port, good, 1));
  /* Translators: %s lists goods, each with what a port pays for a crate. */
  return g_strdup_printf (_ ("It pays: %s"), list->str);
}

char *
sk_story_name_goal (const SkVoyage *voyage)
{
  int port = sk_voyage_get_goal (voyage).port;

  if (port != SK_NOWHERE)
    return sk_story_name_port (voyage->system, port);
  if (voyage->job.kind == SK_JOB_CAVE)
    return g_strdup (_ ("Cave"));
  if (voyage->job.kind == SK_JOB_SALVAGE)
    return g_strdup (_ ("Wreck"));
  if (voyage->job.kind == SK_JOB_RESCUE)
    return g_strdup (_ ("Escape pod"));
  return g_strdup (voyage->job.kind == SK_JOB_BOUNTY ? _ ("Pirates") : _ ("Pirates’ base"));
}

char *
sk_story_describe_job (const SkStarSystem *system, const SkJob *job)
{
  g_autofree char *to = sk_story_name_port (system, job->destination);
  g_autofree char *from =
      sk_job_starts_at_port (job) ? sk_story_name_port (system, job->source) : NULL;

  switch (job->kind)
    {
    case SK_JOB_CARGO:
      return g_strdup_printf (_ ("Carry cargo from %s to %s."), from, to);
    case SK_JOB_RUSH:
      return g_strdup_printf (ngettext ("Rush cargo from %s to %s in %d second.",
                                        "Rush cargo from %s to %s in %d seconds.", job->seconds),
                              from, to, job->seconds);
    case SK_JOB_SALVAGE:
      return g_strdup_printf (_ ("Salvage a wreck in a belt, for %s."), to);
    case SK_JOB_RESCUE:
      return g_strdup_printf (_ ("Rescue a pilot from orbit round %s, and fly to %s."),
                              system->worlds[job->source].name, to);
    case SK_JOB_BOUNTY:
      return g_strdup_printf (_ ("Beat a gang of pirates, and report to %s."), to);
    case SK_JOB_CAVE:
      return g_strdup_printf (_ ("Raid the cave of %s, and take its strongbox to %s."),
                              sk_star_system_get_cave_world (system, job->source)->name, to);
    default:
      return g_strdup (_ ("Destroy the pirates’ base."));
    }
}

static char *
describe_cave (const SkVoyage *voyage)
{
  const SkWorld *world = sk_star_system_get_cave_world (voyage->system, voyage->job.source);
  int n_guns = sk_voyage_count_guns (voyage);

  if (sk_voyage_find_cave (voyage) == NULL)
    return g_strdup_printf (_ ("Fly into the cave of %s"), world->name);
  if (n_guns == 0)
    return g_strdup (_ ("Take the strongbox"));
  return g_strdup_printf (ngettext ("Destroy %d more gun", "Destroy %d more guns", n_guns), n_guns);
}

static char *
describe_site (const SkVoyage *voyage)
{
  int n_left = MAX (voyage->job.n_pirates - voyage->log.progress, 0);

  if (voyage->job.kind == SK_JOB_CAVE)
    return describe_cave (voyage);
  if (voyage->job.kind == SK_JOB_BOUNTY)
    return g_strdup_printf (ngettext ("Beat %d more pirate", "Beat %d more pirates", n_left),
                            n_left);
  if (voyage->job.kind == SK_JOB_ASSAULT)
    return g_strdup (_ ("Destroy the pirates’ base"));
  return g_strdup (voyage->job.kind == SK_JOB_SALVAGE ? _ ("Salvage the wreck")
                                                      : _ ("Catch the escape pod"));
}

char *
sk_story_describe_objective (const SkVoyage *voyage)
{
  int port = sk_voyage_get_next_port (voyage);
  g_autofree char *goal = port != SK_NOWHERE ? sk_story_name_port (voyage->system, port) : NULL;
  int seconds = (voyage->log.ticks_left + SK_TICKS_PER_SECOND - 1) / SK_TICKS_PER_SECOND;

  if (sk_voyage_is_escaping (voyage))
    return g_strdup_printf (_ ("Get out within %d:%02d"), seconds / 60, seconds % 60);
  if (sk_voyage_is_blockaded (voyage))
    return g_strdup (_ ("Drive off the pirate"));
  if (voyage->waypoint != SK_NOWHERE)
    return g_strdup_printf (_ ("Course set for %s"), goal);
  if (voyage->job.kind == SK_JOB_NONE)
    return g_strdup (_ ("Any pad or station has work for you"));
  if (sk_voyage_has_site (voyage))
    return describe_site (voyage);
  if (!voyage->log.is_returning)
    return g_strdup_printf (_ ("Collect the cargo at %s"), goal);
  if (seconds > 0)
    return g_strdup_printf (_ ("Reach %s within %d:%02d"), goal, seconds / 60, seconds % 60);
  if (voyage->job.kind == SK_JOB_RESCUE)
    return g_strdup_printf (_ ("Take your passenger to %s"), goal);
  return g_strdup_printf (voyage->job.mass > 0 ? _ ("Deliver the cargo to %s") : _ ("Report to %s"),
                          goal);
}
