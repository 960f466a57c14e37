/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/entries.h"

#include "app/pages/cup/art.h"
#include "app/pages/cup/wording.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "core/text.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

typedef struct
{
  SkCupModel *models[2];
  SkStore *store;
  GtkLabel *status;
} Card;

static char *
describe_running (SkCupModel *model)
{
  const SkCup *cup = sk_cup_model_get_cup (model);
  g_autofree char *stage = sk_cup_wording_describe_stage (model);

  if (cup->stage == SK_CUP_PLAYING && sk_cup_model_get_own (model) == SK_NOBODY
      && sk_cup_model_admits_entrants (model))
    return g_strdup_printf (_ ("Under way, and still open to join: %s"), stage);
  if (cup->stage == SK_CUP_PLAYING)
    return g_strdup_printf (_ ("Under way: %s"), stage);
  return g_strdup_printf (ngettext ("Open to join, with %d player so far",
                                    "Open to join, with %d players so far", cup->n_entrants),
                          cup->n_entrants);
}

/* @last is the party's cup. */
static char *
describe_past (const SkCup *last, SkRecord record)
{
  g_autofree char *champion =
      last->stage == SK_CUP_OVER ? sk_cup_wording_name_champion (last) : NULL;
  g_autofree char *won = g_strdup_printf (
      ngettext ("You have won %d of %d cup", "You have won %d of %d cups", record.played),
      record.wins, record.played);
  GString *line = g_string_new (champion);

  if (record.played > 0)
    sk_wording_append (line, won);
  if (line->len == 0)
    g_string_append (line, _ ("Five games, one champion. Take on friends, computers or both."));
  return g_string_free (line, FALSE);
}

static char *
describe (const Card *card)
{
  for (gsize i = 0; i < G_N_ELEMENTS (card->models); i++)
    if (sk_cup_model_is_running (card->models[i]))
      return describe_running (card->models[i]);
  return describe_past (sk_cup_model_get_cup (card->models[0]),
                        sk_store_get_record (card->store, SK_CUP_RESULT));
}

static void
update_card (GtkWidget *button)
{
  const Card *card = g_object_get_data (G_OBJECT (button), "card");
  g_autofree char *text = describe (card);

  gtk_label_set_text (card->status, text);
  sk_compat_set_description (GTK_WIDGET (button), text);
}

static void
card_free (gpointer data)
{
  Card *card = data;

  g_object_unref (card->models[0]);
  g_object_unref (card->models[1]);
  g_object_unref (card->store);
  g_free (card);
}

static GtkWidget *
put_on_stage (GtkWidget *content)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), content);
  sk_cup_stage_put_behind (GTK_BOX (box));
  return box;
}

static GtkWidget *
create_lettering (GtkWidget *status)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);

  gtk_box_append (GTK_BOX (texts), sk_label_new (_ ("Party Cup"), "title-2"));
  gtk_box_append (GTK_BOX (texts), status);
  gtk_box_append (GTK_BOX (row), sk_cup_trophy_new (60));
  gtk_box_append (GTK_BOX (row), texts);
  gtk_widget_add_css_class (row, "lettering");
  return row;
}

GtkWidget *
sk_cup_card_new (SkCupModel *party_cup, SkCupModel *local_cup, SkStore *store)
{
  GtkWidget *status = sk_label_new (NULL, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", put_on_stage (create_lettering (status)), "overflow",
                    GTK_OVERFLOW_HIDDEN, "vexpand", FALSE, "action-name", "win.cup", NULL);
  Card *card = g_new (Card, 1);
  GObject *const sources[] = { G_OBJECT (party_cup), G_OBJECT (local_cup), G_OBJECT (store) };

  *card = (Card){ { g_object_ref (party_cup), g_object_ref (local_cup) },
                  g_object_ref (store),
                  GTK_LABEL (status) };
  g_object_set_data_full (G_OBJECT (button), "card", card, card_free);
  gtk_widget_add_css_class (button, "cup-card");
  sk_widget_set_name (button, _ ("Party Cup"));
  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    g_signal_connect_object (sources[i], "changed", G_CALLBACK (update_card), button,
                             G_CONNECT_SWAPPED);
  update_card (button);
  return button;
}

static GtkWidget *
create_result_texts (const SkResult *result, const char *time)
{
  g_autofree char *place = g_strdup_printf (_ ("Place %d of %d"), result->score, result->tiebreak);
  g_autoptr (GString) title = g_string_new (_ ("Party Cup"));
  g_autofree char *winner = result->winner != SK_NO_SEAT
                                ? sk_text_format (_ ("Won by %s"), result->names[result->winner])
                                : NULL;
  g_autoptr (GString) subtitle = g_string_new (NULL);
  GtkWidget *texts = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (SkCupFormat format = 0; format < SK_N_CUP_FORMATS; format++)
    if (g_str_equal (result->mode, sk_cup_formats[format].id))
      sk_wording_append (title, _ (sk_cup_formats[format].title));
  sk_wording_append (subtitle, winner);
  sk_wording_append (subtitle, time);

  gtk_box_append (GTK_BOX (texts), sk_label_new (place, "heading"));
  gtk_box_append (GTK_BOX (texts), sk_label_new (title->str, NULL));
  gtk_box_append (GTK_BOX (texts), sk_label_new (subtitle->str, "small-print"));
  if (result->outcome == SK_OUTCOME_WON)
    gtk_widget_add_css_class (gtk_widget_get_first_child (texts), "success");
  return texts;
}

GtkWidget *
sk_cup_result_row_new (const SkResult *result, const char *time)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *picture = sk_cup_trophy_new (52);

  g_object_set (picture, "width-request", 68, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (picture, "cup-thumbnail");
  gtk_widget_add_css_class (row, "history-row");
  gtk_box_append (GTK_BOX (row), picture);
  gtk_box_append (GTK_BOX (row), create_result_texts (result, time));
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", row, "activatable", FALSE, NULL);
}
