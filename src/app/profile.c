/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/profile.h"

#include "core/settings.h"
#include "core/text.h"
#include "net/connection.h"

/* What is typed, which all the name's entries share. */
static GtkEntryBuffer *typed;
static char *name;

static char *
dup_account_name (void)
{
  const char *account = g_get_real_name ();
  char *first_name;

  /* "Unknown" is GLib's word for an account with no full name. */
  if (*account == '\0' || g_str_equal (account, "Unknown"))
    account = g_get_user_name ();
  first_name = sk_text_clean (account, SK_LONGEST_NAME);
  first_name[strcspn (first_name, " ")] = '\0';
  first_name[0] = g_ascii_toupper (first_name[0]);
  return first_name;
}

static void
take_name (const char *text)
{
  g_autofree char *clean = sk_text_clean (text, SK_LONGEST_NAME);

  g_free (name);
  name = *clean != '\0' ? g_steal_pointer (&clean) : dup_account_name ();
}

const char *
sk_profile_get_name (void)
{
  if (name == NULL)
    {
      g_autofree char *stored = g_settings_get_string (sk_settings_get (), "name");

      take_name (stored);
    }
  return name;
}

void
sk_profile_override_name (const char *text)
{
  take_name (text);
}

static void
on_typed (void)
{
  take_name (gtk_entry_buffer_get_text (typed));
  g_settings_set_string (sk_settings_get (), "name", name);
}

void
sk_profile_bind_name (GtkEditable *entry)
{
  if (typed == NULL)
    {
      typed = gtk_entry_buffer_new (sk_profile_get_name (), -1);
      gtk_entry_buffer_set_max_length (typed, SK_LONGEST_NAME);
      g_signal_connect (typed, "notify::text", G_CALLBACK (on_typed), NULL);
    }
  gtk_text_set_buffer (GTK_TEXT (gtk_editable_get_delegate (entry)), typed);
}
