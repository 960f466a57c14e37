/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session-manager.h"
#include "playfield/game-ui.h"

/* What the command line asks for. */
typedef struct
{
  /* Its strings are the next four. */
  SkSessionOptions session;
  char *name;
  char *listen;
  char *journals;
  char *password;
  /* The game whose start page opens, or NULL. */
  const SkGameUi *ui;
  const SkMode *mode;
  gboolean host;
  /* The party that @host goes on with, or NULL. */
  SkSavedSession *crashed;
  char *join;
  GFile *replay;
  gboolean fullscreen;
  /* Only the big screen opens. */
  gboolean screen;
} SkLaunch;

/* The options, for g_application_add_main_option_entries(). */
extern const GOptionEntry sk_launch_options[];

/* Fills in @self from parsed @options, or says what is wrong with them. */
gboolean sk_launch_read (SkLaunch *self, GVariantDict *options, GError **error);

/* Frees what @self holds. */
void sk_launch_clear (SkLaunch *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SkLaunch, sk_launch_clear)
