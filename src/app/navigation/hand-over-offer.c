/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/navigation/hand-over-offer.h"

#include "app/widgets/parts.h"
#include "client/hand-over-model.h"
#include "core/text.h"
#include "protocol/moving.h"

#include <glib/gi18n.h>

/* It names no action, because its target is known only once it is chosen. */
#define RESPONSE "hand over"

typedef struct
{
  GtkWidget *window;
  GtkDropDown *choice;
  SkHeirs heirs;
  gboolean closes;
} Offer;

static void
on_chosen (AdwMessageDialog *dialog, const char *response, const Offer *offer)
{
  gtk_widget_activate_action (offer->window, "recovery.hand-over", "(ib)",
                              offer->heirs.ids[gtk_drop_down_get_selected (offer->choice)],
                              offer->closes);
}

static void
set_up_name (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 20, NULL));
}

static void
bind_name (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static GtkWidget *
create_choice (Offer *offer, GPtrArray *heirs)
{
  GtkStringList *names = gtk_string_list_new (NULL);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GtkWidget *choice;

  for (guint i = 0; i < heirs->len; i++)
    {
      const SkListEntry *entry = heirs->pdata[i];

      offer->heirs.ids[offer->heirs.count++] = entry->id;
      gtk_string_list_append (names, entry->player.name);
    }
  choice = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_name), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_name), NULL);
  gtk_drop_down_set_factory (GTK_DROP_DOWN (choice), factory);
  gtk_widget_set_visible (choice, heirs->len > 1);
  sk_widget_set_name (choice, _ ("New host"));
  return choice;
}

static GtkWidget *
create_explanation (GPtrArray *heirs)
{
  const SkListEntry *first = heirs->pdata[0];
  g_autofree char *text =
      heirs->len == 1
          ? sk_text_format (_ ("Or ask %s to take over: the party then goes on there, with its "
                               "standings and its cup."),
                            first->player.name)
          : g_strdup (_ ("Or ask a guest to take over: the party then goes on there, with its "
                         "standings and its cup."));

  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 30,
                       NULL);
}

void
sk_hand_over_offer_add (GtkWidget *dialog, SkSessionManager *sessions, gboolean closes)
{
  AdwMessageDialog *question = ADW_MESSAGE_DIALOG (dialog);
  g_autoptr (GPtrArray) heirs =
      sk_hand_over_model_list_heirs (sk_session_manager_get_hand_over (sessions));
  g_autoptr (GtkWidget) body = NULL;
  GtkWidget *box;
  Offer *offer;

  if (heirs->len == 0)
    return;

  offer = g_new0 (Offer, 1);
  offer->window = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (dialog)));
  offer->choice = GTK_DROP_DOWN (create_choice (offer, heirs));
  offer->closes = closes;
  g_object_set_data_full (G_OBJECT (dialog), "hand-over-offer", offer, g_free);

  body = g_object_ref (adw_message_dialog_get_extra_child (question));
  box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  adw_message_dialog_set_extra_child (question, box);
  gtk_box_append (GTK_BOX (box), body);
  gtk_box_append (GTK_BOX (box), create_explanation (heirs));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (offer->choice));

  adw_message_dialog_add_response (question, RESPONSE, _ ("_Hand Over"));
  adw_message_dialog_set_response_appearance (question, RESPONSE, ADW_RESPONSE_SUGGESTED);
  g_signal_connect (dialog, "response::" RESPONSE, G_CALLBACK (on_chosen), offer);
}
