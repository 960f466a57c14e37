/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/client/address.h"

#include "core/text.h"
#include "net/connection.h"
#include "net/discovery/interfaces.h"

#include <glib/gi18n.h>

#define SCHEME "skirmish://"
#define LONGEST_ADDRESS 300

char *
sk_address_clean (const char *text)
{
  g_autofree char *line = sk_text_clean (text, G_MAXLONG);
  g_autofree char *narrow = g_utf8_normalize (line, -1, G_NORMALIZE_NFKC);
  g_autoptr (GString) visible = g_string_new (NULL);

  for (const char *next = narrow; *next != '\0'; next = g_utf8_next_char (next))
    if (!sk_unichar_is_invisible (g_utf8_get_char (next)))
      g_string_append_unichar (visible, g_utf8_get_char (next));
  g_string_replace (visible, "。", ".", 0);
  return sk_text_clean (visible->str, LONGEST_ADDRESS);
}

/* One character at a time, because GLib follows the locale for a whole string: in a Turkish one,
 * "I" would lose its dot. */
static char *
to_lower_case (const char *text)
{
  GString *lower = g_string_new (NULL);

  for (const char *next = text; *next != '\0'; next = g_utf8_next_char (next))
    g_string_append_unichar (lower, g_unichar_tolower (g_utf8_get_char (next)));
  return g_string_free (lower, FALSE);
}

static char *
normalize (const char *text)
{
  g_autofree char *clean = sk_address_clean (text);
  g_autofree char *lower = to_lower_case (clean);
  /* The zone of an IPv6 address names an interface, and there the case matters. */
  GString *address = g_string_new (strchr (clean, '%') != NULL ? clean : lower);

  g_string_replace (address, " :", ":", 0);
  g_string_replace (address, ": ", ":", 0);
  if (g_ascii_strncasecmp (address->str, SCHEME, strlen (SCHEME)) == 0)
    g_string_erase (address, 0, strlen (SCHEME));
  while (g_str_has_suffix (address->str, "/"))
    g_string_truncate (address, address->len - 1);
  return g_string_free (address, FALSE);
}

/* Cuts @address in two, and returns the host. @port stays NULL if there is none. */
static char *
split (char *address, const char **port)
{
  char *bracket = strchr (address, ']');
  char *colon = strchr (address, ':');

  if (address[0] == '[' && bracket != NULL && (bracket[1] == ':' || bracket[1] == '\0'))
    {
      *port = bracket[1] == ':' ? bracket + 2 : NULL;
      *bracket = '\0';
      return address + 1;
    }

  if (colon != NULL && colon == strrchr (address, ':'))
    {
      *port = colon + 1;
      *colon = '\0';
    }
  return address;
}

static gboolean
is_host (const char *host)
{
  g_autofree char *without_zone = g_strndup (host, strcspn (host, "%"));
  g_autofree char *ascii = g_hostname_to_ascii (host);

  /* Digits alone are a mistyped IP address. The resolver would read "192.168.1" as 192.168.0.1. */
  if (strchr (host, ':') != NULL || host[strspn (host, "0123456789.")] == '\0')
    return g_hostname_is_ip_address (without_zone);
  return ascii != NULL && ascii[strspn (ascii, G_CSET_a_2_z G_CSET_DIGITS ".-_")] == '\0';
}

GNetworkAddress *
sk_address_parse (const char *text, GError **error)
{
  return sk_address_parse_with_port (text, SK_DEFAULT_PORT, error);
}

GNetworkAddress *
sk_address_parse_with_port (const char *text, guint16 default_port, GError **error)
{
  g_autofree char *address = normalize (text);
  g_autofree char *whole = g_strdup (address);
  const char *port_text = NULL;
  const char *host = split (address, &port_text);
  guint64 port = default_port;

  if (*whole == '\0')
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                         _ ("Type the address that the host’s window shows."));
  else if (!is_host (host) || strchr (whole, '/') != NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("“%s” is not an address. One looks like 192.168.1.5 or den-pc.local."), whole);
  else if (port_text != NULL
           && !g_ascii_string_to_unsigned (port_text, 10, 1, G_MAXUINT16, &port, NULL))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("“%s” is not a port. A port is a number from 1 to 65535."), port_text);
  else
    return G_NETWORK_ADDRESS (g_network_address_new (host, port));
  return NULL;
}

char *
sk_address_format (const char *host, guint16 port)
{
  if (port == SK_DEFAULT_PORT)
    return g_strdup (host);
  if (strchr (host, ':') != NULL)
    return g_strdup_printf ("[%s]:%u", host, port);
  return g_strdup_printf ("%s:%u", host, port);
}

GStrv
sk_address_list_for (const char *host, guint16 port)
{
  g_autoptr (GStrvBuilder) addresses = g_strv_builder_new ();
  g_autofree char *plain = sk_address_format (host, port);
  g_autoptr (GPtrArray) networks = NULL;

  if (g_str_has_prefix (host, "fe80:") && strchr (host, '%') == NULL)
    networks = sk_interfaces_list_networks ();
  for (guint i = 0; networks != NULL && i < networks->len; i++)
    {
      const SkNetwork *network = networks->pdata[i];
      g_autofree char *scoped = g_strdup_printf ("[%s%%%u]:%u", host, network->interface, port);

      if (g_inet_address_get_is_link_local (network->address)
          && g_inet_address_get_family (network->address) == G_SOCKET_FAMILY_IPV6)
        g_strv_builder_add (addresses, scoped);
    }
  g_strv_builder_add (addresses, plain);
  return g_strv_builder_end (addresses);
}
