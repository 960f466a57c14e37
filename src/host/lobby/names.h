/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The names in use, and who has each. No two differ only in case, or look alike. */
typedef struct SkNames SkNames;

typedef struct _SkPlayer SkPlayer;

/* A register with no names in it. */
SkNames *sk_names_new (void);

/* Frees @self. */
void sk_names_free (SkNames *self);

/* @wanted, which may be NULL, without stray spaces and characters that hide or do harm; or a
 * refusal if it is too long or nothing would show. */
char *sk_name_clean (const char *wanted, GError **error);

/* Registers the clean @name for @player and returns it, with a number added if it is taken or
 * could pass for one that is, or for the host's own voice. */
char *sk_names_claim (SkNames *self, const char *name, SkPlayer *player);

/* Frees a name that sk_names_claim() returned for someone else to use. */
void sk_names_release (SkNames *self, const char *name);

/* Who is called @name, in any case and with any stray spaces; or NULL. */
SkPlayer *sk_names_find (SkNames *self, const char *name);
