/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/host.h"

/* Whether the server inside the app lets KDE Naval Battle in. It keeps that port open for as long
 * as the server runs and the player wants it, and also announces the server over DNS-SD. It emits
 * "changed" (). */
#define SK_TYPE_NAVAL_HOSTING (sk_naval_hosting_get_type ())
G_DECLARE_FINAL_TYPE (SkNavalHosting, sk_naval_hosting, SK, NAVAL_HOSTING, GObject)

typedef struct
{
  gboolean is_wanted;
  /* An index into sk_reporting_fleets. */
  int fleet;
} SkNavalChoice;

/* It starts turned off. */
SkNavalHosting *sk_naval_hosting_new (void);

/* Notes the @options of a server that is about to start. */
void sk_naval_hosting_prepare (SkNavalHosting *self, const SkHostOptions *options);

/* That server is @host and listens at @bound, or with two NULLs, it is stopping. */
void sk_naval_hosting_follow (SkNavalHosting *self, SkHost *host, GInetSocketAddress *bound);

/* What the player has chosen. */
SkNavalChoice sk_naval_hosting_get_choice (SkNavalHosting *self);
void sk_naval_hosting_set_choice (SkNavalHosting *self, SkNavalChoice choice);

/* Whether the server runs, and has a password. */
gboolean sk_naval_hosting_is_locked (SkNavalHosting *self);
void sk_naval_hosting_set_locked (SkNavalHosting *self, gboolean has_password);

/* Why the port could not be opened, or NULL. */
const char *sk_naval_hosting_get_problem (SkNavalHosting *self);
