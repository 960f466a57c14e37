/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/sidebar/host-dialogs.h"

#include "app/desktop/dialog.h"
#include "app/widgets/parts.h"
#include "core/text.h"

#include <glib/gi18n.h>

/* The content of a dialog. Each of its controls may be NULL. */
typedef struct
{
  SkModerationModel *moderation;
  SkModerateRequest request;
  GtkBox *box;
  GtkEditable *entry;
  GtkCheckButton *deletes_lines;
  GtkCheckButton *takes_address;
} Form;

static void
form_free (gpointer data)
{
  g_object_unref (((Form *) data)->moderation);
  g_free (data);
}

static Form *
form_new (SkModerationModel *moderation, SkModerateCommand command, const SkListEntry *player,
          const char *explanation)
{
  Form *form = g_new0 (Form, 1);

  form->moderation = g_object_ref (moderation);
  form->request.command = command;
  form->request.player = player != NULL ? (int) player->id : 0;
  form->box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  g_object_set_data_full (G_OBJECT (form->box), "form", form, form_free);
  gtk_box_append (form->box, sk_label_new (explanation, NULL));
  return form;
}

static gboolean
is_ticked (GtkCheckButton *check)
{
  return check != NULL && gtk_check_button_get_active (check);
}

static void
submit (const Form *form)
{
  g_autofree char *text =
      form->entry != NULL ? sk_text_trim (gtk_editable_get_text (form->entry)) : NULL;
  SkModerateRequest request = form->request;

  if (text != NULL && *text == '\0')
    {
      gtk_widget_error_bell (GTK_WIDGET (form->entry));
      gtk_widget_grab_focus (GTK_WIDGET (form->entry));
      return;
    }
  request.text = text;
  request.takes_address = is_ticked (form->takes_address);
  if (is_ticked (form->deletes_lines))
    sk_moderation_model_ask (
        form->moderation,
        &(SkModerateRequest){ .command = SK_MODERATE_DELETE_LINES, .player = request.player });
  sk_moderation_model_ask (form->moderation, &request);
  gtk_widget_activate_action (GTK_WIDGET (form->box), "window.close", NULL);
}

static void
add_entry (Form *form, GtkWidget *entry, const char *name, const char *text)
{
  form->entry = GTK_EDITABLE (entry);
  gtk_editable_set_text (form->entry, text != NULL ? text : "");
  sk_widget_set_name (entry, name);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (submit), form);
  gtk_box_append (form->box, entry);
}

static GtkCheckButton *
add_check (Form *form, const char *text)
{
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", sk_label_new (text, NULL), NULL);

  sk_widget_set_name (check, text);
  gtk_box_append (form->box, check);
  return GTK_CHECK_BUTTON (check);
}

static void
present (Form *form, GtkWindow *parent, const char *title, const char *verb)
{
  GtkWidget *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, NULL);
  GtkWidget *cancel = sk_button_new (_ ("_Cancel"), "window.close", NULL);
  GtkWidget *accept = gtk_button_new_with_mnemonic (verb);

  gtk_widget_add_css_class (accept,
                            form->entry != NULL ? "suggested-action" : "destructive-action");
  g_signal_connect_swapped (accept, "clicked", G_CALLBACK (submit), form);
  gtk_box_append (GTK_BOX (buttons), cancel);
  gtk_box_append (GTK_BOX (buttons), accept);
  gtk_box_append (form->box, buttons);
  sk_dialog_present (parent, title, GTK_WIDGET (form->box));
  gtk_widget_grab_focus (form->entry != NULL ? GTK_WIDGET (form->entry) : cancel);
}

void
sk_host_dialog_rename (GtkWindow *parent, SkModerationModel *moderation, const SkListEntry *player)
{
  g_autofree char *title = sk_text_format (_ ("Rename %s"), player->player.name);
  Form *form = form_new (moderation, SK_MODERATE_RENAME, player,
                         _ ("Everyone will see the new name, in the chat and in the standings."));

  add_entry (form, g_object_new (GTK_TYPE_ENTRY, "max-length", SK_LONGEST_NAME, NULL),
             _ ("New Name"), player->player.name);
  present (form, parent, title, _ ("Re_name"));
}

void
sk_host_dialog_remove (GtkWindow *parent, SkModerationModel *moderation, const SkListEntry *player)
{
  g_autofree char *title = sk_text_format (_ ("Remove %s?"), player->player.name);
  Form *form = form_new (moderation, SK_MODERATE_REMOVE, player,
                         _ ("They lose any match that they are in. They can join again, unless "
                            "the party is closed."));

  form->deletes_lines = add_check (form, _ ("Delete what they said"));
  present (form, parent, title, _ ("_Remove"));
}

void
sk_host_dialog_ban (GtkWindow *parent, SkModerationModel *moderation, const SkListEntry *player)
{
  g_autofree char *title = sk_text_format (_ ("Ban %s?"), player->player.name);
  Form *form = form_new (moderation, SK_MODERATE_BAN, player,
                         _ ("They lose any match that they are in. Nobody can join from their "
                            "address until you lift the bans."));

  form->deletes_lines = add_check (form, _ ("Delete what they said"));
  form->takes_address = add_check (form, _ ("Also ban all who are here from that address"));
  present (form, parent, title, _ ("_Ban"));
}

void
sk_host_dialog_pin (GtkWindow *parent, SkModerationModel *moderation, const char *text)
{
  Form *form = form_new (moderation, SK_MODERATE_PIN, NULL,
                         _ ("It stays above everyone’s chat, and shows on the big screen."));

  add_entry (form, g_object_new (GTK_TYPE_ENTRY, "max-length", SK_LONGEST_CHAT, NULL),
             _ ("Pinned Message"), text);
  present (form, parent, _ ("Pin a Message"), _ ("_Pin"));
}

void
sk_host_dialog_set_password (GtkWindow *parent, SkModerationModel *moderation)
{
  Form *form = form_new (moderation, SK_MODERATE_PASSWORD, NULL,
                         _ ("Newcomers will need it. Those who have been here do not."));

  add_entry (form, g_object_new (GTK_TYPE_PASSWORD_ENTRY, "show-peek-icon", TRUE, NULL),
             _ ("Password"), NULL);
  present (form, parent, _ ("Set a Password"), _ ("_Set"));
}
