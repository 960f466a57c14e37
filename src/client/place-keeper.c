/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/place-keeper.h"

#include "core/object.h"
#include "net/certificate.h"
#include "protocol/token.h"

/* After that long, the party is taken to be over. */
#define LONGEST_ABSENCE (3 * G_TIME_SPAN_HOUR)
#define SECONDS_BETWEEN_SAVES 600
#define MOST_PEOPLE 32

struct _SkPlaceKeeper
{
  GObject parent_instance;

  SkSessionManager *sessions;
  SkPeople *people;
  SkPlaces *places;
  /* While the party's session is at a host that has answered. */
  SkPlace *current;
  /* The one before, from which the party may have moved; or NULL. */
  SkPlace *previous;
  guint timer;
};

G_DEFINE_FINAL_TYPE (SkPlaceKeeper, sk_place_keeper, G_TYPE_OBJECT)

static void
replace_text (char **text, const char *replacement)
{
  char *copy = g_strdup (replacement);

  g_free (*text);
  *text = copy;
}

static SkPlacePerson *
get_person (const SkPlace *place, guint index)
{
  return g_ptr_array_index (place->people, index);
}

/* Choosing a place */

static gboolean
has_own_name (SkPlaceKeeper *self, const SkPlace *place)
{
  return g_str_equal (place->wanted_name, sk_session_manager_get_player_name (self->sessions));
}

static gboolean
may_be_own (SkPlaceKeeper *self, const SkPlace *place)
{
  return has_own_name (self, place)
         || (place->state != SK_PLACE_LEFT && !sk_session_manager_has_chosen_name (self->sessions));
}

static SkPlace *
claim_at (SkPlaceKeeper *self, const char *certificate)
{
  g_autoptr (GPtrArray) places = sk_places_list (self->places);

  for (guint i = 0; i < places->len; i++)
    {
      SkPlace *place = places->pdata[i];

      if (g_str_equal (place->certificate, certificate) && may_be_own (self, place)
          && sk_places_claim (self->places, place))
        return place;
    }
  return NULL;
}

static SkPlace *
find_last (SkPlaceKeeper *self)
{
  g_autoptr (GPtrArray) places = sk_places_list (self->places);

  if (self->current != NULL)
    return self->current;
  for (guint i = 0; i < places->len; i++)
    {
      SkPlace *place = places->pdata[i];

      if (may_be_own (self, place))
        return place->state != SK_PLACE_LEFT
                       && place->saved_at > g_get_real_time () - LONGEST_ABSENCE
                   ? place
                   : NULL;
    }
  return NULL;
}

static SkPlace *
claim_last (SkPlaceKeeper *self)
{
  SkPlace *last = find_last (self);

  return last != NULL && sk_places_claim (self->places, last) ? last : NULL;
}

static const char *
get_own_certificate (SkPlaceKeeper *self)
{
  SkEmbeddedServer *server = sk_session_manager_get_server (self->sessions);

  return sk_host_get_certificate_digest (sk_embedded_server_get_host (server));
}

/* Saving it */

static SkPlacePerson *
find_token (const SkPlace *place, const char *token)
{
  for (guint i = 1; i < place->people->len; i++)
    if (g_str_equal (get_person (place, i)->token, token))
      return get_person (place, i);
  return NULL;
}

/* One of the others, whom the host has not known by the name that they had, is someone new. */
static void
note_person (SkPlace *place, const SkPerson *present, gboolean is_first)
{
  const char *token = sk_client_get_token (present->client);
  const char *name = sk_client_get_name (present->client);
  SkPlacePerson *person = is_first ? get_person (place, 0) : find_token (place, token);

  if (person == NULL && place->people->len >= MOST_PEOPLE)
    g_ptr_array_remove_index (place->people, 1);
  if (person == NULL)
    person = sk_place_add_person (place, name);
  replace_text (&person->name, name);
  replace_text (&person->token, token);
  if (sk_client_get_id (present->client) != 0)
    replace_text (&person->pass, NULL);
  person->is_present = TRUE;
  person->device = present->device;
}

/* The first person's token is already that for a new host, while they are on their way there. */
static void
save (SkPlaceKeeper *self)
{
  SkPlace *place = self->current;
  SkClient *first = sk_people_get_first (self->people);

  if (place == NULL || first == NULL || sk_client_get_state (first) != SK_CLIENT_ONLINE)
    return;

  for (guint i = 0; i < place->people->len; i++)
    get_person (place, i)->is_present = FALSE;
  for (int i = 0; i < sk_people_count (self->people); i++)
    if (sk_client_get_token (sk_people_get (self->people, i)->client) != NULL)
      note_person (place, sk_people_get (self->people, i), i == 0);
  sk_places_save (self->places, place);
}

static gboolean
on_timer (gpointer self)
{
  save (self);
  return G_SOURCE_CONTINUE;
}

/* Arriving */

/* The others get tokens of their own for the new host, and passes to show with them. */
static void
inherit_people (SkPlace *place, const SkPlace *previous)
{
  get_person (place, 0)->device = get_person (previous, 0)->device;
  for (guint i = 1; i < previous->people->len; i++)
    {
      const SkPlacePerson *before = get_person (previous, i);
      SkPlacePerson *person = sk_place_add_person (place, before->name);

      person->token = sk_token_dup_for_host (before->token, place->certificate);
      person->pass =
          before->pass != NULL ? g_strdup (before->pass) : sk_token_dup_pass (before->token);
      person->is_present = before->is_present;
      person->device = before->device;
    }
}

static void
take_party (SkPlace *place, const SkPlace *previous, const SkWelcomeEvent *welcome)
{
  const char *party = welcome->party != NULL ? welcome->party : "";
  gboolean has_moved = previous != NULL && g_str_equal (previous->party, party)
                       && previous->n_moves < welcome->n_moves && previous != place;

  if (has_moved || !g_str_equal (place->party, party))
    g_ptr_array_set_size (place->people, 1);
  if (has_moved)
    inherit_people (place, previous);
  replace_text (&place->party, party);
  place->n_moves = welcome->n_moves;
}

static SkPlace *
obtain_place (SkPlaceKeeper *self, SkClient *client)
{
  GTlsCertificate *certificate = sk_client_get_certificate (client);
  g_autofree char *digest = certificate != NULL ? sk_certificate_dup_digest (certificate)
                                                : g_strdup (get_own_certificate (self));
  SkPlace *place = self->current;

  if (place == NULL || !g_str_equal (place->certificate, digest))
    place = claim_at (self, digest);
  if (place == NULL)
    {
      place = sk_places_add (self->places, digest);
      sk_place_add_person (place, "");
    }
  return place;
}

/* They must be there before the host tells of the match, in which they have seats. */
static void
bring_back_others (SkPlaceKeeper *self, const SkPlace *place)
{
  SkSession *party = sk_session_manager_get_party (self->sessions);

  sk_people_set_device (self->people, 0, get_person (place, 0)->device);
  for (guint i = 1; i < place->people->len; i++)
    {
      const SkPlacePerson *person = get_person (place, i);
      int index = sk_people_find_name (self->people, person->name);

      if (person->is_present && index >= 0)
        sk_people_set_device (self->people, index, person->device);
      else if (person->is_present)
        sk_session_manager_add_person (self->sessions, party, person->name, person->device);
    }
}

static void
on_welcome (SkPlaceKeeper *self, JsonObject *message, SkClient *client)
{
  SkWelcomeEvent welcome = sk_event_read_welcome (message);
  const char *const *addresses = sk_client_get_addresses (client);
  gboolean is_arriving = self->current == NULL;
  SkPlace *place;

  if (welcome.token == NULL)
    return;

  place = obtain_place (self, client);
  take_party (place, is_arriving ? self->previous : self->current, &welcome);
  replace_text (&place->host_name, welcome.host_name);
  replace_text (&place->address, addresses != NULL ? addresses[0] : "");
  replace_text (&place->wanted_name, sk_session_manager_get_player_name (self->sessions));
  place->is_own = addresses == NULL;
  place->state = SK_PLACE_OPEN;

  self->previous = place;
  if (is_arriving && welcome.is_resumed)
    bring_back_others (self, place);
  self->current = place;
  save (self);
}

/* Following the people */

static void
on_state_changed (SkPlaceKeeper *self, SkClient *client)
{
  const GError *error = sk_client_get_error (client);
  gboolean is_sent_away = g_error_matches (error, SK_LINK_ERROR, SK_LINK_ERROR_DISMISSED)
                          && sk_client_get_outage (client) != SK_OUTAGE_STOPPED;

  if (error != NULL)
    sk_place_keeper_let_go (self, is_sent_away ? SK_PLACE_LEFT : SK_PLACE_ENDED);
}

static void
on_person_added (SkPlaceKeeper *self, SkClient *client)
{
  SkSession *party = sk_session_manager_get_party (self->sessions);

  if (sk_session_get_host_kind (party) == SK_HOST_KIND_NAVAL_BATTLE)
    return;
  if (client != sk_people_get_first (self->people))
    {
      sk_signal_follow (client, "message::welcome", save, self);
      return;
    }
  sk_signal_follow (client, "message::welcome", on_welcome, self);
  sk_signal_follow (client, "state-changed", on_state_changed, self);
}

static void
on_person_removed (SkPlaceKeeper *self, SkClient *client)
{
  g_signal_handlers_disconnect_by_data (client, self);
  if (sk_people_count (self->people) == 0)
    sk_place_keeper_let_go (self, SK_PLACE_LEFT);
}

static void
sk_place_keeper_finalize (GObject *object)
{
  SkPlaceKeeper *self = SK_PLACE_KEEPER (object);

  g_source_remove (self->timer);
  sk_places_free (self->places);
  G_OBJECT_CLASS (sk_place_keeper_parent_class)->finalize (object);
}

static void
sk_place_keeper_class_init (SkPlaceKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_place_keeper_finalize;
}

static void
sk_place_keeper_init (SkPlaceKeeper *self)
{
  self->timer = g_timeout_add_seconds (SECONDS_BETWEEN_SAVES, on_timer, self);
}

SkPlaceKeeper *
sk_place_keeper_new (SkSessionManager *sessions)
{
  SkPlaceKeeper *self = g_object_new (SK_TYPE_PLACE_KEEPER, NULL);

  self->sessions = sessions;
  self->people = sk_session_get_people (sk_session_manager_get_party (sessions));
  self->places = sk_places_new (sk_store_get_directory (sk_session_manager_get_store (sessions)));
  sk_signal_follow (self->people, "added", on_person_added, self);
  sk_signal_follow (self->people, "removed", on_person_removed, self);
  sk_signal_follow (self->people, "changed", save, self);
  return self;
}

void
sk_place_keeper_introduce (SkPlaceKeeper *self, SkClient *client, GTlsCertificate *certificate)
{
  g_autofree char *digest = sk_certificate_dup_digest (certificate);
  const SkPlace *place = claim_at (self, digest);
  g_autofree char *token = place != NULL ? g_strdup (get_person (place, 0)->token) : NULL;
  g_autofree char *pass = NULL;

  self->previous = claim_last (self);
  if (self->previous != NULL && self->previous != place && *self->previous->party != '\0')
    {
      const char *last_token = get_person (self->previous, 0)->token;

      pass = sk_token_dup_pass (last_token);
      if (token == NULL)
        token = sk_token_dup_for_host (last_token, digest);
    }
  sk_client_set_token (client, token, pass);
}

const char *
sk_place_keeper_claim_own_token (SkPlaceKeeper *self, gboolean carries_on)
{
  self->previous = carries_on ? claim_last (self) : claim_at (self, get_own_certificate (self));
  return self->previous != NULL ? get_person (self->previous, 0)->token : NULL;
}

const SkPlacePerson *
sk_place_keeper_find_absent (SkPlaceKeeper *self, const char *name)
{
  const SkPlace *place = self->previous;

  if (place == NULL || sk_people_find_name (self->people, name) >= 0)
    return NULL;
  for (guint i = place->people->len - 1; i > 0; i--)
    if (g_str_equal (get_person (place, i)->name, name))
      return get_person (place, i);
  return NULL;
}

const SkPlace *
sk_place_keeper_get_last (SkPlaceKeeper *self)
{
  return find_last (self);
}

void
sk_place_keeper_let_go (SkPlaceKeeper *self, SkPlaceState state)
{
  SkPlace *place = g_steal_pointer (&self->current);

  if (place == NULL)
    return;
  place->state = state;
  sk_places_save (self->places, place);
}

void
sk_place_keeper_redirect (SkPlaceKeeper *self, const char *host_name, const char *address)
{
  if (self->current == NULL)
    return;
  replace_text (&self->current->host_name, host_name);
  replace_text (&self->current->address, address);
  sk_place_keeper_let_go (self, SK_PLACE_OPEN);
}
