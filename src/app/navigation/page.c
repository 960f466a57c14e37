/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/navigation/page.h"

#include "app/help.h"
#include "core/object.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

typedef enum
{
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_DETAILS,
  PROP_BUSY,
  PROP_CAN_LEAVE,
  N_PROPERTIES,
} Property;

typedef struct
{
  char *texts[PROP_DETAILS + 1];
  gboolean is_busy;
  const SkGameUi *ui;
} SkPagePrivate;

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SkPage, sk_page, ADW_TYPE_BIN)

static void
sk_page_real_show_help (SkPage *self)
{
  if (sk_page_get_game (self) != NULL)
    sk_help_show_game (sk_page_get_window (self), sk_page_get_game (self), 1);
  else
    sk_help_show_app (sk_page_get_window (self));
}

static void
sk_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  SkPagePrivate *priv = sk_page_get_instance_private (SK_PAGE (object));

  if (id == PROP_BUSY)
    g_value_set_boolean (value, priv->is_busy);
  else if (id == PROP_CAN_LEAVE)
    g_value_set_boolean (value, sk_page_can_leave (SK_PAGE (object)));
  else
    g_value_set_string (value, priv->texts[id]);
}

static void
sk_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  SkPagePrivate *priv = sk_page_get_instance_private (SK_PAGE (object));

  if (id == PROP_BUSY)
    priv->is_busy = g_value_get_boolean (value);
  else
    {
      g_free (priv->texts[id]);
      priv->texts[id] = g_value_dup_string (value);
    }
}

static void
sk_page_finalize (GObject *object)
{
  SkPagePrivate *priv = sk_page_get_instance_private (SK_PAGE (object));

  for (Property id = PROP_TITLE; id <= PROP_DETAILS; id++)
    g_free (priv->texts[id]);
  G_OBJECT_CLASS (sk_page_parent_class)->finalize (object);
}

static void
sk_page_class_init (SkPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sk_page_get_property;
  object_class->set_property = sk_page_set_property;
  object_class->finalize = sk_page_finalize;
  GTK_WIDGET_CLASS (klass)->focus = sk_compat_focus_child;
  klass->show_help = sk_page_real_show_help;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", SK_PARAM_READWRITE);
  properties[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, "", SK_PARAM_READWRITE);
  properties[PROP_DETAILS] = g_param_spec_string ("details", NULL, NULL, NULL, SK_PARAM_READWRITE);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, SK_PARAM_READWRITE);
  properties[PROP_CAN_LEAVE] =
      g_param_spec_boolean ("can-leave", NULL, NULL, TRUE, SK_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
sk_page_init (SkPage *self)
{
  SkPagePrivate *priv = sk_page_get_instance_private (self);

  priv->texts[PROP_TITLE] = g_strdup ("");
  priv->texts[PROP_SUBTITLE] = g_strdup ("");
}

const char *
sk_page_get_leave_warning (SkPage *self)
{
  const SkPageClass *klass = SK_PAGE_GET_CLASS (self);

  return klass->get_leave_warning != NULL ? klass->get_leave_warning (self) : NULL;
}

void
sk_page_leave (SkPage *self)
{
  if (SK_PAGE_GET_CLASS (self)->leave != NULL)
    SK_PAGE_GET_CLASS (self)->leave (self);
}

void
sk_page_interrupt (SkPage *self)
{
  if (SK_PAGE_GET_CLASS (self)->interrupt != NULL)
    SK_PAGE_GET_CLASS (self)->interrupt (self);
}

void
sk_page_show_help (SkPage *self)
{
  sk_page_interrupt (self);
  SK_PAGE_GET_CLASS (self)->show_help (self);
}

gboolean
sk_page_can_leave (SkPage *self)
{
  return sk_page_get_leave_warning (self) == NULL;
}

gboolean
sk_page_is_busy (SkPage *self)
{
  const SkPagePrivate *priv = sk_page_get_instance_private (self);

  return priv->is_busy;
}

const SkGameUi *
sk_page_get_game (SkPage *self)
{
  const SkPagePrivate *priv = sk_page_get_instance_private (self);

  return priv->ui;
}

void
sk_page_set_game (SkPage *self, const SkGameUi *ui)
{
  SkPagePrivate *priv = sk_page_get_instance_private (self);

  priv->ui = ui;
  g_object_set (self, "title", _ (ui->game->title), NULL);
}

GtkWindow *
sk_page_get_window (SkPage *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}
