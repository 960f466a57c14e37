/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/moderation-model.h"

#include "core/object.h"

typedef enum
{
  PROP_IN_CHARGE = 1,
  PROP_CLOSED,
  PROP_LOCKED,
  PROP_HAS_BANS,
  N_PROPERTIES,
} Property;

struct _SkModerationModel
{
  GObject parent_instance;

  SkPeople *people;
  SkAccessEvent access;
  gboolean flags[N_PROPERTIES];
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (SkModerationModel, sk_moderation_model, G_TYPE_OBJECT)

static void
sk_moderation_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_boolean (value, SK_MODERATION_MODEL (object)->flags[id]);
}

static void
sk_moderation_model_finalize (GObject *object)
{
  g_object_unref (SK_MODERATION_MODEL (object)->people);
  G_OBJECT_CLASS (sk_moderation_model_parent_class)->finalize (object);
}

static void
sk_moderation_model_class_init (SkModerationModelClass *klass)
{
  static const char *const names[N_PROPERTIES] = {
    [PROP_IN_CHARGE] = "in-charge",
    [PROP_CLOSED] = "closed",
    [PROP_LOCKED] = "locked",
    [PROP_HAS_BANS] = "has-bans",
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sk_moderation_model_get_property;
  object_class->finalize = sk_moderation_model_finalize;
  for (Property id = PROP_IN_CHARGE; id < N_PROPERTIES; id++)
    properties[id] = g_param_spec_boolean (names[id], NULL, NULL, FALSE, SK_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
sk_moderation_model_init (SkModerationModel *self)
{
}

SkModerationModel *
sk_moderation_model_new (SkPeople *people)
{
  SkModerationModel *self = g_object_new (SK_TYPE_MODERATION_MODEL, NULL);

  self->people = g_object_ref (people);
  return self;
}

void
sk_moderation_model_update (SkModerationModel *self, SkAccessEvent access, gboolean is_in_charge)
{
  const gboolean flags[N_PROPERTIES] = {
    [PROP_IN_CHARGE] = is_in_charge,
    [PROP_CLOSED] = access.is_closed,
    [PROP_LOCKED] = access.is_locked,
    [PROP_HAS_BANS] = access.n_bans > 0,
  };

  self->access = access;
  g_object_freeze_notify (G_OBJECT (self));
  for (Property id = PROP_IN_CHARGE; id < N_PROPERTIES; id++)
    if (self->flags[id] != flags[id])
      {
        self->flags[id] = flags[id];
        g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
      }
  g_object_thaw_notify (G_OBJECT (self));
}

gboolean
sk_moderation_model_is_in_charge (SkModerationModel *self)
{
  return self->flags[PROP_IN_CHARGE];
}

SkAccessEvent
sk_moderation_model_get_access (SkModerationModel *self)
{
  return self->access;
}

void
sk_moderation_model_ask (SkModerationModel *self, const SkModerateRequest *request)
{
  sk_people_send (self->people, 0, sk_request_moderate (request));
}
