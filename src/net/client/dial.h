/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/connection.h"

/* Why a host could not be reached, or is lost. The messages are translated. */
#define SK_LINK_ERROR (sk_link_error_quark ())

typedef enum
{
  SK_LINK_ERROR_NO_SUCH_NAME,
  SK_LINK_ERROR_NO_NETWORK,
  SK_LINK_ERROR_REFUSED,
  /* It timed out, or was turned away on the road: this is what a firewall looks like. */
  SK_LINK_ERROR_NO_ANSWER,
  SK_LINK_ERROR_NOT_SKIRMISH,
  SK_LINK_ERROR_UNTRUSTED,
  SK_LINK_ERROR_LOST,
  SK_LINK_ERROR_DISMISSED,
} SkLinkError;

/* The quark behind SK_LINK_ERROR. */
GQuark sk_link_error_quark (void);

/* The SK_LINK_ERROR for the @cause for which no connection to @address was made. */
GError *sk_dial_explain (const char *address, const GError *cause);

/* Opens a TLS connection to whichever of one host's @addresses answers first, and gives up after
 * @milliseconds. The addresses have the forms that sk_address_parse() reads. */
void sk_dial_async (const char *const *addresses, guint milliseconds, GCancellable *cancellable,
                    GAsyncReadyCallback callback, gpointer user_data);

/* The connection, over which nothing has been said yet, and the host's @certificate. No authority
 * vouches for that: it is for the caller to trust or not. */
SkConnection *sk_dial_finish (GAsyncResult *result, GTlsCertificate **certificate, GError **error);
