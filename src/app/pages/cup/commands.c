/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/commands.h"

#include "app/pages/cup/cup-page.h"
#include "app/pages/cup/questions.h"

static SkCupModel *
get_model (GtkWidget *page)
{
  return sk_cup_page_get_model (SK_CUP_PAGE (page));
}

static void
on_ask (GtkWidget *widget, const char *action, GVariant *command)
{
  sk_cup_model_ask (get_model (widget), g_variant_get_string (command, NULL));
}

static void
on_ready (GtkWidget *widget, const char *action, GVariant *is_ready)
{
  sk_cup_model_set_ready (get_model (widget), g_variant_get_boolean (is_ready));
}

static void
on_add_computers (GtkWidget *widget, const char *action, GVariant *count)
{
  sk_cup_model_add_computers (get_model (widget), g_variant_get_int32 (count));
}

static void
on_withdraw (GtkWidget *widget, const char *action, GVariant *target)
{
  sk_cup_ask_to_withdraw (get_model (widget), widget, "cup.ask::withdraw");
}

static void
on_cancel (GtkWidget *widget, const char *action, GVariant *target)
{
  sk_cup_ask_to_cancel (widget, "cup.ask::cancel");
}

static void
on_finish (GtkWidget *widget, const char *action, GVariant *target)
{
  sk_cup_ask_to_finish (sk_cup_model_get_cup (get_model (widget)), widget, "cup.ask::finish");
}

/* The action is named after the command. */
static void
on_ask_for (GtkWidget *widget, const char *action, GVariant *entrant)
{
  sk_cup_model_ask_for (get_model (widget), action + strlen ("cup."),
                        g_variant_get_int32 (entrant));
}

static void
on_all_play (GtkWidget *widget, const char *action, GVariant *target)
{
  sk_cup_model_change_format (get_model (widget), SK_CUP_ALL_PLAY);
}

static void
on_add_round (GtkWidget *widget, const char *action, GVariant *target)
{
  sk_cup_model_add_round (get_model (widget));
}

void
sk_cup_commands_install (GtkWidgetClass *widget_class)
{
  static const struct
  {
    const char *name;
    const char *type;
    GtkWidgetActionActivateFunc activate;
  } actions[] = {
    { "cup.ask", "s", on_ask },
    { "cup.ready", "b", on_ready },
    { "cup.add-computers", "i", on_add_computers },
    { "cup.add-round", NULL, on_add_round },
    { "cup.all-play", NULL, on_all_play },
    { "cup.readmit", "i", on_ask_for },
    { "cup.substitute", "i", on_ask_for },
    { "cup.withdraw", NULL, on_withdraw },
    { "cup.finish", NULL, on_finish },
    { "cup.cancel", NULL, on_cancel },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, actions[i].type,
                                     actions[i].activate);
}
