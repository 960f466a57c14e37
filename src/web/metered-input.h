/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* What libsoup reads from one socket. libsoup itself puts no limit on a request's body or on a
 * message in many fragments, and reads from one client for as long as that one writes. This stream
 * fails once its allowance or its rate is used up, and makes its reader take turns with others.
 * Closing it shuts the socket down. */
#define SK_TYPE_METERED_INPUT (sk_metered_input_get_type ())
G_DECLARE_FINAL_TYPE (SkMeteredInput, sk_metered_input, SK, METERED_INPUT, GInputStream)

SkMeteredInput *sk_metered_input_new (GSocket *socket, gsize allowance);

/* Lets @allowance bytes be read from now on, in place of what was left. */
void sk_metered_input_allow (SkMeteredInput *self, gsize allowance);
