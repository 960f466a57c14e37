/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/party-finder.h"

#include "client/place-keeper.h"
#include "core/object.h"
#include "net/certificate.h"

struct _SkPartyFinder
{
  GObject parent_instance;

  SkSessionManager *sessions;
  SkSession *party;
  GListModel *found_hosts;
  /* While the link is down. A host that is listed already gains an address with no signal. */
  guint timer;
  /* Of the last host at which this window was a guest, or NULL; and whether that has been off the
   * list since, because a host that stops is listed for a moment longer. */
  char *identity;
  gboolean has_gone;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SkPartyFinder, sk_party_finder, G_TYPE_OBJECT)

static void
suggest_addresses (SkPartyFinder *self)
{
  SkPeople *people = sk_session_get_people (self->party);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) addresses = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (self->found_hosts); i++)
    {
      g_autoptr (SkFoundHost) host = g_list_model_get_item (self->found_hosts, i);
      g_auto (GStrv) heard = sk_found_host_dup_addresses (host);

      if (g_strcmp0 (sk_found_host_get_identity (host), self->identity) == 0)
        g_strv_builder_addv (builder, (const char **) heard);
    }

  addresses = g_strv_builder_end (builder);
  for (int i = 0; addresses[0] != NULL && i < sk_people_count (people); i++)
    sk_client_suggest_addresses (sk_people_get (people, i)->client,
                                 (const char *const *) addresses);
}

static gboolean
has_lost_host (SkPartyFinder *self)
{
  return sk_session_is_reconnecting (self->party)
         && sk_client_get_outage (sk_session_get_client (self->party)) != SK_OUTAGE_MOVING;
}

static gboolean
on_timer (gpointer self)
{
  suggest_addresses (self);
  return G_SOURCE_CONTINUE;
}

static SkFoundHost *
dup_last_host (SkPartyFinder *self)
{
  for (guint i = 0; i < g_list_model_get_n_items (self->found_hosts); i++)
    {
      g_autoptr (SkFoundHost) host = g_list_model_get_item (self->found_hosts, i);

      if (g_strcmp0 (sk_found_host_get_identity (host), self->identity) == 0)
        return g_steal_pointer (&host);
    }
  return NULL;
}

static void
follow_host (SkPartyFinder *self)
{
  g_autoptr (SkFoundHost) listed = dup_last_host (self);
  SkClient *client = sk_session_get_client (self->party);
  GTlsCertificate *certificate = client != NULL ? sk_client_get_certificate (client) : NULL;

  self->has_gone = client == NULL && (self->has_gone || listed == NULL);
  if (client == NULL)
    return;
  g_free (self->identity);
  self->identity = certificate != NULL ? sk_certificate_dup_identity (certificate) : NULL;
}

static void
update (SkPartyFinder *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  follow_host (self);
  if (has_lost_host (self))
    {
      suggest_addresses (self);
      self->timer = g_timeout_add (1000, on_timer, self);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
sk_party_finder_finalize (GObject *object)
{
  g_clear_handle_id (&SK_PARTY_FINDER (object)->timer, g_source_remove);
  g_free (SK_PARTY_FINDER (object)->identity);
  G_OBJECT_CLASS (sk_party_finder_parent_class)->finalize (object);
}

static void
sk_party_finder_class_init (SkPartyFinderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_party_finder_finalize;
  changed_signal = sk_signal_new ("changed", SK_TYPE_PARTY_FINDER, 0);
}

static void
sk_party_finder_init (SkPartyFinder *self)
{
}

SkPartyFinder *
sk_party_finder_new (SkSessionManager *sessions)
{
  SkPartyFinder *self = g_object_new (SK_TYPE_PARTY_FINDER, NULL);

  self->sessions = sessions;
  self->party = sk_session_manager_get_party (sessions);
  self->found_hosts = sk_session_manager_get_found_hosts (sessions);
  sk_signal_follow (self->party, "notify::reconnecting", update, self);
  sk_signal_follow (self->found_hosts, "items-changed", update, self);
  return self;
}

SkFoundHost *
sk_party_finder_dup_successor (SkPartyFinder *self)
{
  const SkPlace *place =
      sk_place_keeper_get_last (sk_session_manager_get_place_keeper (self->sessions));
  SkHost *own = sk_embedded_server_get_host (sk_session_manager_get_server (self->sessions));
  SkFoundHost *latest = NULL;
  int n_moves;

  if (place == NULL
      || (sk_session_get_host_kind (self->party) > SK_HOST_KIND_OWN && !has_lost_host (self)))
    return NULL;

  n_moves = place->n_moves;
  for (guint i = 0; i < g_list_model_get_n_items (self->found_hosts); i++)
    {
      g_autoptr (SkFoundHost) host = g_list_model_get_item (self->found_hosts, i);

      if (sk_found_host_count_moves (host, place->party) <= n_moves
          || (own != NULL
              && g_str_equal (sk_found_host_get_identity (host), sk_host_get_identity (own))))
        continue;
      n_moves = sk_found_host_count_moves (host, place->party);
      g_set_object (&latest, host);
    }
  return latest;
}

SkFoundHost *
sk_party_finder_dup_returned_host (SkPartyFinder *self)
{
  const SkPlace *place =
      sk_place_keeper_get_last (sk_session_manager_get_place_keeper (self->sessions));

  return self->has_gone && place != NULL ? dup_last_host (self) : NULL;
}
