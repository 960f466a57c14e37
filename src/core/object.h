/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* What every class would otherwise spell out. */

#define SK_PARAM_READABLE (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define SK_PARAM_READWRITE (G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS)

/* A signal of @type with no class handler and no result. The rest is the number of its arguments,
 * and their types. */
#define sk_signal_new(name, type, ...)                                                             \
  g_signal_new (name, type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, __VA_ARGS__)

/* Calls @handler for @signal of @source, with @self first, for as long as @self lasts. */
#define sk_signal_follow(source, signal, handler, self)                                            \
  g_signal_connect_object (source, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED)
