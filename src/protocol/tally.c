/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/tally.h"

#include "protocol/fields.h"

/* Whoever comes after these is in the results, but not in the standings. */
#define MOST_PEOPLE 4096
#define MOST_RIVALS 255

/* One win is no streak, and one match no record. */
#define LEAST_RUN 2

typedef struct
{
  int id;
  /* How much more often the person has finished ahead of this rival than behind. */
  int lead;
} Rival;

typedef struct
{
  SkStanding standing;
  GArray *rivals;
  int n_rivals_behind;
  int kills;
  /* The sum of the accuracies of @n_aimed matches. */
  int accuracy;
  int n_aimed;
  int streak;
  int best_streak;
} Person;

struct SkTally
{
  /* By id. */
  GHashTable *people;
  SkStandings *standings;
  /* The players and awards of @standings have yet to follow the last change. */
  gboolean is_stale;
};

static void
person_free (gpointer data)
{
  Person *person = data;

  g_array_unref (person->rivals);
  g_free (person);
}

SkTally *
sk_tally_new (void)
{
  SkTally *self = g_new0 (SkTally, 1);

  self->people = g_hash_table_new_full (NULL, NULL, NULL, person_free);
  self->standings = sk_standings_new ();
  return self;
}

void
sk_tally_free (SkTally *self)
{
  g_hash_table_unref (self->people);
  sk_standings_free (self->standings);
  g_free (self);
}

/* NULL for a computer, and if there is no room. */
static Person *
obtain_person (SkTally *self, int id, const char *name)
{
  Person *person = g_hash_table_lookup (self->people, GINT_TO_POINTER (id));

  if (person != NULL || id == 0 || g_hash_table_size (self->people) == MOST_PEOPLE)
    return person;
  person = g_new0 (Person, 1);
  person->standing.id = id;
  person->rivals = g_array_new (FALSE, FALSE, sizeof (Rival));
  sk_event_copy_name (person->standing.name, name);
  g_hash_table_insert (self->people, GINT_TO_POINTER (id), person);
  return person;
}

static void
add_lead (Person *person, int rival, int lead)
{
  for (guint i = 0; i < person->rivals->len; i++)
    if (g_array_index (person->rivals, Rival, i).id == rival)
      {
        g_array_index (person->rivals, Rival, i).lead += lead;
        return;
      }
  if (person->rivals->len < MOST_RIVALS)
    g_array_append_vals (person->rivals, &(Rival){ rival, lead }, 1);
}

/* Counting a match */

static gboolean
has_left (const SkFinishedMatch *match, int seat)
{
  return (match->leavers & (1U << seat)) != 0;
}

static gboolean
counts (const SkFinishedMatch *match)
{
  int n_people = 0;
  int n_leavers = 0;

  for (int seat = 0; seat < match->setup.n_seats; seat++)
    {
      n_people += match->ids[seat] != 0;
      n_leavers += match->ids[seat] != 0 && has_left (match, seat);
    }
  return n_people >= 2 && n_leavers < n_people;
}

/* The referee lets someone who has left share the place of a team that played on. */
static void
find_places (const SkFinishedMatch *match, int *places)
{
  int last = 0;

  for (int seat = 0; seat < match->setup.n_seats; seat++)
    if (!has_left (match, seat))
      last = MAX (last, match->ranking.places[seat]);
  for (int seat = 0; seat < match->setup.n_seats; seat++)
    places[seat] = MAX (match->ranking.places[seat], has_left (match, seat) ? last + 1 : 1);
}

static gboolean
are_rivals (const SkFinishedMatch *match, const int *places, int a, int b)
{
  if (match->ids[b] == 0 || sk_setup_are_allies (&match->setup, a, b))
    return FALSE;
  return !match->setup.game->keeps_scores || match->is_duel || places[a] != places[b];
}

static void
add_figures (Person *person, const SkFinishedMatch *match, int seat)
{
  const SkMode *mode = match->setup.mode;

  for (int i = 0; i < mode->n_figures && match->ranking.has_figures; i++)
    if (g_str_equal (mode->figures[i].id, "kills"))
      person->kills += MAX (match->ranking.figures[seat][i], 0);
    else if (g_str_equal (mode->figures[i].id, "accuracy"))
      {
        person->accuracy += match->ranking.figures[seat][i];
        person->n_aimed++;
      }
}

static void
add_seat (Person *person, const SkFinishedMatch *match, const int *places, int seat)
{
  gboolean has_won = FALSE;
  gboolean had_rival = FALSE;

  for (int other = 0; other < match->setup.n_seats; other++)
    {
      has_won |= places[seat] == 1 && places[other] > 1;
      if (!are_rivals (match, places, seat, other))
        continue;
      had_rival = TRUE;
      add_lead (person, match->ids[other],
                (places[seat] < places[other]) - (places[seat] > places[other]));
    }
  person->standing.played++;
  person->standing.won += has_won;
  if (has_won || had_rival)
    person->streak = has_won ? person->streak + 1 : 0;
  person->best_streak = MAX (person->best_streak, person->streak);
  /* A computer may have earned them, in the seat that was left. */
  if (!has_left (match, seat))
    add_figures (person, match, seat);
}

static void
add_result (SkTally *self, const SkFinishedMatch *match, const SkRanking *ranking)
{
  SkPartyResult result = { .number = ++self->standings->n_played,
                           .time = match->time,
                           .is_of_cup = match->is_of_cup,
                           .n_seats = match->setup.n_seats };
  int seats[SK_MAX_SEATS] = { 0 };

  g_strlcpy (result.game, match->setup.game->id, sizeof result.game);
  g_strlcpy (result.mode, match->setup.mode->id, sizeof result.mode);
  sk_ranking_sort (ranking, &match->setup, seats);
  for (int i = 0; i < result.n_seats; i++)
    {
      result.seats[i].id = match->ids[seats[i]];
      result.seats[i].place = ranking->places[seats[i]];
      g_strlcpy (result.seats[i].name, match->names[seats[i]], SK_NAME_SIZE);
    }
  sk_standings_append_result (self->standings, &result);
}

static void
begin_party (SkTally *self, gint64 time)
{
  g_hash_table_remove_all (self->people);
  sk_standings_clear (self->standings);
  self->standings->began = time;
  g_snprintf (self->standings->party, SK_PARTY_ID_SIZE, "%08x%08x", g_random_int (),
              g_random_int ());
}

int
sk_tally_add (SkTally *self, const SkFinishedMatch *match)
{
  SkRanking ranking = match->ranking;

  if (!counts (match))
    return 0;
  if (self->standings->n_played == 0
      || match->time - sk_standings_get_last_time (self->standings) > SK_LONGEST_PARTY_BREAK)
    begin_party (self, match->time);

  find_places (match, ranking.places);
  for (int seat = 0; seat < match->setup.n_seats; seat++)
    {
      Person *person = obtain_person (self, match->ids[seat], match->names[seat]);

      if (person != NULL)
        add_seat (person, match, ranking.places, seat);
    }
  add_result (self, match, &ranking);
  self->is_stale = TRUE;
  return self->standings->n_played;
}

gboolean
sk_tally_rename (SkTally *self, int id, const char *name)
{
  Person *person = g_hash_table_lookup (self->people, GINT_TO_POINTER (id));

  if (person == NULL || g_str_equal (person->standing.name, name))
    return FALSE;
  g_strlcpy (person->standing.name, name, SK_NAME_SIZE);
  for (guint i = 0; i < self->standings->results->len; i++)
    {
      SkPartyResult *result = &g_array_index (self->standings->results, SkPartyResult, i);

      for (int seat = 0; seat < result->n_seats; seat++)
        if (result->seats[seat].id == id)
          g_strlcpy (result->seats[seat].name, name, SK_NAME_SIZE);
    }
  self->is_stale = TRUE;
  return TRUE;
}

/* The standings */

static void
count_points (Person *person)
{
  person->standing.points = 0;
  person->n_rivals_behind = 0;
  for (guint i = 0; i < person->rivals->len; i++)
    {
      int lead = g_array_index (person->rivals, Rival, i).lead;

      person->n_rivals_behind += lead > 0;
      if (lead == 0)
        person->standing.points += SK_POINTS_LEVEL;
      else
        person->standing.points += lead > 0 ? SK_POINTS_AHEAD : SK_POINTS_BEHIND;
    }
}

/* Only the points decide a place. The rest orders those who share one. */
static int
compare_people (gconstpointer first, gconstpointer second)
{
  const Person *a = first;
  const Person *b = second;

  if (a->standing.points != b->standing.points)
    return b->standing.points - a->standing.points;
  if (a->n_rivals_behind != b->n_rivals_behind)
    return b->n_rivals_behind - a->n_rivals_behind;
  if (a->standing.won != b->standing.won)
    return b->standing.won - a->standing.won;
  return a->standing.id - b->standing.id;
}

static int
get_merit (const Person *person, SkAwardKind kind)
{
  if (kind == SK_AWARD_KILLS)
    return person->kills;
  if (kind == SK_AWARD_AIM)
    return (person->accuracy + person->n_aimed / 2) / MAX (person->n_aimed, 1);
  if (kind == SK_AWARD_STREAK)
    return person->best_streak >= LEAST_RUN ? person->best_streak : 0;
  return person->standing.played >= LEAST_RUN ? person->standing.played : 0;
}

static SkAward
find_award (const GList *people, SkAwardKind kind)
{
  SkAward award = { 0 };

  for (const GList *item = people; item != NULL; item = item->next)
    award.value = MAX (award.value, get_merit (item->data, kind));
  for (const GList *item = people; item != NULL && award.value > 0; item = item->next)
    {
      const Person *person = item->data;

      if (get_merit (person, kind) != award.value)
        continue;
      if (award.n_names == SK_MOST_AWARD_HOLDERS)
        return (SkAward){ 0 };
      g_strlcpy (award.names[award.n_names++], person->standing.name, SK_NAME_SIZE);
    }
  return award;
}

static void
list_players (GArray *players, const GList *people)
{
  SkStanding above = { .points = -1 };

  g_array_set_size (players, 0);
  for (const GList *item = people; item != NULL && players->len < SK_MOST_STANDINGS;
       item = item->next)
    {
      SkStanding standing = ((const Person *) item->data)->standing;

      standing.place = standing.points == above.points ? above.place : (int) players->len + 1;
      g_array_append_val (players, standing);
      above = standing;
    }
}

const SkStandings *
sk_tally_get_standings (SkTally *self)
{
  g_autoptr (GList) people = NULL;

  if (!self->is_stale)
    return self->standings;

  people = g_hash_table_get_values (self->people);
  for (const GList *item = people; item != NULL; item = item->next)
    count_points (item->data);
  people = g_list_sort (people, compare_people);
  list_players (self->standings->players, people);
  for (SkAwardKind kind = 0; kind < SK_N_AWARDS; kind++)
    self->standings->awards[kind] = find_award (people, kind);
  self->is_stale = FALSE;
  return self->standings;
}

/* Saving */

static const struct
{
  const char *name;
  glong offset;
} counters[] = {
  { "played", G_STRUCT_OFFSET (Person, standing.played) },
  { "won", G_STRUCT_OFFSET (Person, standing.won) },
  { "kills", G_STRUCT_OFFSET (Person, kills) },
  { "accuracy", G_STRUCT_OFFSET (Person, accuracy) },
  { "aimed", G_STRUCT_OFFSET (Person, n_aimed) },
  { "streak", G_STRUCT_OFFSET (Person, streak) },
  { "best-streak", G_STRUCT_OFFSET (Person, best_streak) },
};

static void
save_person (gpointer id, gpointer value, gpointer people)
{
  Person *person = value;
  JsonObject *object = json_object_new ();
  JsonArray *rivals = sk_json_add_array (object, "rivals");
  JsonArray *leads = sk_json_add_array (object, "leads");

  json_object_set_int_member (object, "id", person->standing.id);
  json_object_set_string_member (object, "name", person->standing.name);
  for (gsize i = 0; i < G_N_ELEMENTS (counters); i++)
    json_object_set_int_member (object, counters[i].name,
                                G_STRUCT_MEMBER (int, person, counters[i].offset));
  for (guint i = 0; i < person->rivals->len; i++)
    {
      json_array_add_int_element (rivals, g_array_index (person->rivals, Rival, i).id);
      json_array_add_int_element (leads, g_array_index (person->rivals, Rival, i).lead);
    }
  json_array_add_object_element (people, object);
}

JsonObject *
sk_tally_save (SkTally *self)
{
  JsonObject *saved = sk_event_standings (self->standings, 0);

  json_object_remove_member (saved, "type");
  json_object_remove_member (saved, "players");
  json_object_remove_member (saved, "awards");
  g_hash_table_foreach (self->people, save_person, sk_json_add_array (saved, "people"));
  return saved;
}

static void
restore_person (SkTally *self, JsonObject *object)
{
  guint n_rivals = MIN (sk_json_get_length (object, "rivals"), MOST_RIVALS);
  Person *person =
      obtain_person (self, sk_event_read_count (object, "id"), sk_json_get_string (object, "name"));

  if (person == NULL)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (counters); i++)
    G_STRUCT_MEMBER (int, person, counters[i].offset) =
        sk_event_read_count (object, counters[i].name);

  g_array_set_size (person->rivals, n_rivals);
  for (guint i = 0; i < n_rivals; i++)
    {
      int lead = sk_json_get_int_at (object, "leads", i, 0);

      g_array_index (person->rivals, Rival, i) =
          (Rival){ sk_json_get_int_at (object, "rivals", i, 0),
                   CLAMP (lead, -person->standing.played, person->standing.played) };
    }
}

void
sk_tally_restore (SkTally *self, JsonObject *saved)
{
  g_hash_table_remove_all (self->people);
  sk_standings_clear (self->standings);
  sk_event_read_standings (saved, self->standings);
  for (guint i = 0; i < sk_json_get_length (saved, "people"); i++)
    restore_person (self, sk_json_get_object_at (saved, "people", i));
  self->is_stale = TRUE;
}
