/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* This machine's addresses that someone on the LAN could type, the likeliest first: IPv4 before
 * IPv6, and real adapters before the bridges of containers. Empty with no network. */
GStrv sk_interfaces_list_addresses (void);
