/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/phone-model.h"

#include "core/object.h"

struct _SkPhoneModel
{
  GObject parent_instance;

  SkClient *client;
  SkPhoneInvitation invitation;
};

enum
{
  PROP_INVITED = 1,
  PROP_URL,
  PROP_ADDRESS,
  PROP_CODE,
  N_PROPERTIES,
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (SkPhoneModel, sk_phone_model, G_TYPE_OBJECT)

static void
forget (SkPhoneModel *self)
{
  sk_phone_model_set_invitation (self, NULL);
}

static void
on_phones (SkPhoneModel *self, JsonObject *message)
{
  SkPhoneInvitation invitation = sk_event_read_phones (message);

  sk_phone_model_set_invitation (self, &invitation);
}

static void
sk_phone_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  SkPhoneModel *self = SK_PHONE_MODEL (object);

  if (id == PROP_INVITED)
    g_value_set_boolean (value, sk_phone_model_is_invited (self));
  else if (!sk_phone_model_is_invited (self))
    g_value_set_string (value, NULL);
  else if (id == PROP_URL)
    g_value_take_string (value, sk_phone_invitation_dup_url (&self->invitation));
  else
    g_value_set_string (value, id == PROP_CODE ? self->invitation.code : self->invitation.address);
}

static void
sk_phone_model_finalize (GObject *object)
{
  g_clear_weak_pointer (&SK_PHONE_MODEL (object)->client);
  G_OBJECT_CLASS (sk_phone_model_parent_class)->finalize (object);
}

static void
sk_phone_model_class_init (SkPhoneModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sk_phone_model_get_property;
  object_class->finalize = sk_phone_model_finalize;

  properties[PROP_INVITED] = g_param_spec_boolean ("invited", NULL, NULL, FALSE, SK_PARAM_READABLE);
  properties[PROP_URL] = g_param_spec_string ("url", NULL, NULL, NULL, SK_PARAM_READABLE);
  properties[PROP_ADDRESS] = g_param_spec_string ("address", NULL, NULL, NULL, SK_PARAM_READABLE);
  properties[PROP_CODE] = g_param_spec_string ("code", NULL, NULL, NULL, SK_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
sk_phone_model_init (SkPhoneModel *self)
{
}

SkPhoneModel *
sk_phone_model_new (void)
{
  return g_object_new (SK_TYPE_PHONE_MODEL, NULL);
}

void
sk_phone_model_set_client (SkPhoneModel *self, SkClient *client)
{
  if (self->client != NULL)
    g_signal_handlers_disconnect_by_data (self->client, self);
  g_set_weak_pointer (&self->client, client);
  forget (self);
  if (client == NULL)
    return;
  sk_signal_follow (client, "message::welcome", forget, self);
  sk_signal_follow (client, "message::phones", on_phones, self);
}

void
sk_phone_model_set_invitation (SkPhoneModel *self, const SkPhoneInvitation *invitation)
{
  self->invitation = invitation != NULL ? *invitation : (SkPhoneInvitation){ 0 };
  for (guint id = PROP_INVITED; id < N_PROPERTIES; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

gboolean
sk_phone_model_is_invited (SkPhoneModel *self)
{
  return *self->invitation.key != '\0';
}
