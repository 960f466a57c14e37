/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/phone-hosting.h"

#include "core/object.h"
#include "games/games.h"
#include "web/server.h"

struct _SkPhoneHosting
{
  GObject parent_instance;

  SkPhoneModel *model;
  gboolean is_open;
  GError *problem;

  /* While the server runs. */
  SkHost *host;
  GInetSocketAddress *bound;
  SkWebServer *web;
};

enum
{
  PROP_PROBLEM = 1,
};

static GParamSpec *problem_property;

G_DEFINE_FINAL_TYPE (SkPhoneHosting, sk_phone_hosting, G_TYPE_OBJECT)

static void
update_model (SkPhoneHosting *self)
{
  sk_phone_model_set_invitation (
      self->model, self->web != NULL ? sk_web_server_get_invitation (self->web) : NULL);
}

/* The port after the host's own is the same next time, so phones find a resumed party again. */
static void
listen_for_phones (SkPhoneHosting *self)
{
  guint16 port = g_inet_socket_address_get_port (self->bound) + 1;

  g_clear_error (&self->problem);
  self->web = sk_web_server_new (self->host, sk_games, self->bound, port, NULL);
  if (self->web == NULL)
    self->web = sk_web_server_new (self->host, sk_games, self->bound, 0, &self->problem);
  if (self->web != NULL)
    sk_signal_follow (self->web, "changed", update_model, self);
  g_object_notify_by_pspec (G_OBJECT (self), problem_property);
  update_model (self);
}

static void
sk_phone_hosting_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  const GError *problem = SK_PHONE_HOSTING (object)->problem;

  g_value_set_string (value, problem != NULL ? problem->message : NULL);
}

static void
sk_phone_hosting_finalize (GObject *object)
{
  SkPhoneHosting *self = SK_PHONE_HOSTING (object);

  g_clear_object (&self->web);
  g_clear_object (&self->host);
  g_clear_object (&self->bound);
  g_clear_error (&self->problem);
  g_object_unref (self->model);
  G_OBJECT_CLASS (sk_phone_hosting_parent_class)->finalize (object);
}

static void
sk_phone_hosting_class_init (SkPhoneHostingClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sk_phone_hosting_get_property;
  object_class->finalize = sk_phone_hosting_finalize;
  problem_property = g_param_spec_string ("problem", NULL, NULL, NULL, SK_PARAM_READABLE);
  g_object_class_install_property (object_class, PROP_PROBLEM, problem_property);
}

static void
sk_phone_hosting_init (SkPhoneHosting *self)
{
  self->model = sk_phone_model_new ();
}

SkPhoneHosting *
sk_phone_hosting_new (void)
{
  return g_object_new (SK_TYPE_PHONE_HOSTING, NULL);
}

void
sk_phone_hosting_follow (SkPhoneHosting *self, SkHost *host, GInetSocketAddress *bound)
{
  g_clear_object (&self->web);
  g_set_object (&self->host, host);
  g_set_object (&self->bound, bound);
  update_model (self);
  if (host == NULL)
    self->is_open = FALSE;
  else if (self->is_open)
    listen_for_phones (self);
}

void
sk_phone_hosting_open (SkPhoneHosting *self)
{
  self->is_open = TRUE;
  if (self->host != NULL && self->web == NULL)
    listen_for_phones (self);
}

void
sk_phone_hosting_close (SkPhoneHosting *self)
{
  self->is_open = FALSE;
  if (self->web != NULL)
    sk_web_server_send_away (self->web);
  g_clear_object (&self->web);
  update_model (self);
}

void
sk_phone_hosting_renew (SkPhoneHosting *self)
{
  if (self->web != NULL)
    sk_web_server_renew (self->web);
}

SkPhoneModel *
sk_phone_hosting_get_model (SkPhoneHosting *self)
{
  return self->model;
}
