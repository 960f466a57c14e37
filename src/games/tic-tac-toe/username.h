/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/random.h"

/* The rule for the name on Tic-Tac-Toe's own form: 4 to 8 letters from A to Z, each later in the
 * alphabet than the one before, whatever their case. */

#define SK_USERNAME_SHORTEST 4
#define SK_USERNAME_LONGEST 8

typedef enum
{
  SK_USERNAME_VALID,
  SK_USERNAME_EMPTY,
  SK_USERNAME_NOT_LETTERS,
  SK_USERNAME_TOO_LONG,
  SK_USERNAME_OUT_OF_ORDER,
  SK_USERNAME_TOO_SHORT,
} SkUsernameFault;

/* @text without the white space around it, and with a capital first. */
char *sk_username_tidy (const char *text);

/* What is wrong with @text once it is tidied. */
SkUsernameFault sk_username_check (const char *text);

/* A translated sentence that says how to put @text right, or NULL if it is valid. */
char *sk_username_advise (const char *text);

/* A valid name other than @current, which may be NULL. */
const char *sk_username_suggest (SkRandom *random, const char *current);
