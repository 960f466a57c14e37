/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/naval-hosting.h"

#include "naval-battle/avahi.h"
#include "naval-battle/listener.h"

struct _SkNavalHosting
{
  GObject parent_instance;

  SkNavalChoice choice;
  char *name;
  gboolean has_password;
  gboolean no_discovery;

  /* While the server runs. */
  SkHost *host;
  GInetSocketAddress *bound;
  SkAnnouncement *announcement;
  SkNavalListener *listener;
  GError *problem;
};

G_DEFINE_FINAL_TYPE (SkNavalHosting, sk_naval_hosting, G_TYPE_OBJECT)

static SkHostOptions
get_options (SkNavalHosting *self)
{
  return (SkHostOptions){ .name = self->name, .no_discovery = self->no_discovery };
}

static void
update (SkNavalHosting *self)
{
  SkHostOptions options = get_options (self);

  g_clear_error (&self->problem);
  if (self->host == NULL || self->has_password || !self->choice.is_wanted)
    g_clear_object (&self->listener);
  else if (self->listener == NULL)
    self->listener =
        sk_naval_listener_new (self->host, &options, self->bound, SK_NAVAL_PORT, &self->problem);

  if (self->listener != NULL)
    sk_naval_listener_set_fleet (self->listener, self->choice.fleet);
  g_signal_emit_by_name (self, "changed");
}

static void
sk_naval_hosting_finalize (GObject *object)
{
  SkNavalHosting *self = SK_NAVAL_HOSTING (object);

  g_clear_object (&self->listener);
  g_clear_object (&self->announcement);
  g_clear_object (&self->host);
  g_clear_object (&self->bound);
  g_clear_error (&self->problem);
  g_free (self->name);
  G_OBJECT_CLASS (sk_naval_hosting_parent_class)->finalize (object);
}

static void
sk_naval_hosting_class_init (SkNavalHostingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_naval_hosting_finalize;
  g_signal_new ("changed", SK_TYPE_NAVAL_HOSTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
sk_naval_hosting_init (SkNavalHosting *self)
{
}

SkNavalHosting *
sk_naval_hosting_new (void)
{
  return g_object_new (SK_TYPE_NAVAL_HOSTING, NULL);
}

void
sk_naval_hosting_prepare (SkNavalHosting *self, const SkHostOptions *options)
{
  g_free (self->name);
  self->name = g_strdup (options->name);
  self->has_password = options->password != NULL;
  self->no_discovery = options->no_discovery;
}

void
sk_naval_hosting_follow (SkNavalHosting *self, SkHost *host, GInetSocketAddress *bound)
{
  SkHostOptions options = get_options (self);

  g_set_object (&self->host, host);
  g_set_object (&self->bound, bound);
  g_clear_object (&self->announcement);
  if (host != NULL)
    self->announcement = sk_announcement_new (SK_SKIRMISH_SERVICE, &options, bound);
  update (self);
}

SkNavalChoice
sk_naval_hosting_get_choice (SkNavalHosting *self)
{
  return self->choice;
}

void
sk_naval_hosting_set_choice (SkNavalHosting *self, SkNavalChoice choice)
{
  self->choice = choice;
  update (self);
}

gboolean
sk_naval_hosting_is_locked (SkNavalHosting *self)
{
  return self->host != NULL && self->has_password;
}

void
sk_naval_hosting_set_locked (SkNavalHosting *self, gboolean has_password)
{
  if (self->has_password == has_password)
    return;
  self->has_password = has_password;
  update (self);
}

const char *
sk_naval_hosting_get_problem (SkNavalHosting *self)
{
  return self->problem != NULL ? self->problem->message : NULL;
}
