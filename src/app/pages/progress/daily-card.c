/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/progress/daily-card.h"

#include "app/pages/progress/wording.h"
#include "app/widgets/cover.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "client/progress/daily.h"
#include "core/object.h"
#include "games/game-uis.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

/* A timer for midnight itself would be late by however long the laptop slept. */
#define SECONDS_BETWEEN_LOOKS 60

struct _SkDailyCard
{
  GtkButton parent_instance;

  SkCover *cover;
  GtkLabel *task;
  GtkWidget *streak;
  GtkLabel *days;

  SkStore *store;
  int day;
  guint timer;
};

G_DEFINE_FINAL_TYPE (SkDailyCard, sk_daily_card, GTK_TYPE_BUTTON)

static void
show_record (SkDailyCard *self)
{
  g_autoptr (GPtrArray) history = sk_store_list_history (self->store);
  SkDailyRecord record = sk_daily_get_record (history, NULL, self->day);
  const char *task =
      record.is_done ? _ ("Done. Come back tomorrow.") : _ (sk_daily_for_day (self->day)->task);
  g_autofree char *days = g_strdup_printf ("%d", record.streak);
  g_autofree char *streak = sk_progress_describe_streak (record.streak);
  g_autoptr (GString) description = g_string_new (task);

  gtk_label_set_text (self->task, task);
  gtk_label_set_text (self->days, days);
  g_object_set (self->streak, "visible", record.streak > 0, "tooltip-text", streak, NULL);
  (record.is_done ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->streak, "done");
  sk_wording_append (description, record.streak > 0 ? streak : NULL);
  sk_compat_set_description (GTK_WIDGET (self), description->str);
}

static gboolean
follow_day (gpointer user_data)
{
  SkDailyCard *self = user_data;
  int day = sk_day_today ();
  SkSetup setup;

  if (day == self->day)
    return G_SOURCE_CONTINUE;

  self->day = day;
  setup = sk_daily_make_request (day).setup;
  sk_cover_set_mode (self->cover, sk_game_ui_for_game (setup.game), setup.mode);
  show_record (self);
  return G_SOURCE_CONTINUE;
}

static void
sk_daily_card_dispose (GObject *object)
{
  SkDailyCard *self = SK_DAILY_CARD (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->store);
  G_OBJECT_CLASS (sk_daily_card_parent_class)->dispose (object);
}

static void
sk_daily_card_class_init (SkDailyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_daily_card_dispose;
  g_type_ensure (SK_TYPE_COVER);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/progress/daily-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SkDailyCard, cover);
  gtk_widget_class_bind_template_child (widget_class, SkDailyCard, task);
  gtk_widget_class_bind_template_child (widget_class, SkDailyCard, streak);
  gtk_widget_class_bind_template_child (widget_class, SkDailyCard, days);
}

static void
sk_daily_card_init (SkDailyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_widget_set_name (GTK_WIDGET (self), _ ("Daily Challenge"));
}

GtkWidget *
sk_daily_card_new (SkStore *store)
{
  SkDailyCard *self = g_object_new (SK_TYPE_DAILY_CARD, NULL);

  self->store = g_object_ref (store);
  self->timer = g_timeout_add_seconds (SECONDS_BETWEEN_LOOKS, follow_day, self);
  follow_day (self);
  sk_signal_follow (store, "changed", show_record, self);
  return GTK_WIDGET (self);
}
