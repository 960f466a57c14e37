/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/known-hosts.h"

#include "core/settings.h"
#include "net/certificate.h"

#define MOST_RECENT 6

gboolean
sk_known_hosts_match (GTlsCertificate *certificate)
{
  g_autofree char *identity = sk_certificate_dup_identity (certificate);
  g_autofree char *digest = sk_certificate_dup_digest (certificate);
  g_autofree char *remembered =
      identity != NULL ? sk_settings_dup_entry ("known-hosts", identity) : NULL;

  return remembered == NULL || g_str_equal (remembered, digest);
}

void
sk_known_hosts_trust (GTlsCertificate *certificate)
{
  g_autofree char *identity = sk_certificate_dup_identity (certificate);
  g_autofree char *digest = sk_certificate_dup_digest (certificate);

  if (identity != NULL)
    sk_settings_set_entry ("known-hosts", identity, digest);
}

void
sk_known_hosts_add_recent (const char *address)
{
  g_auto (GStrv) before = sk_known_hosts_list_recent ();
  const char *after[MOST_RECENT + 1] = { address };

  for (int from = 0, to = 1; before[from] != NULL && to < MOST_RECENT; from++)
    if (!g_str_equal (before[from], address))
      after[to++] = before[from];
  g_settings_set_strv (sk_settings_get (), "recent-hosts", after);
}

GStrv
sk_known_hosts_list_recent (void)
{
  return g_settings_get_strv (sk_settings_get (), "recent-hosts");
}
