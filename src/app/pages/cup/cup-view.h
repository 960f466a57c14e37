/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/cup/boards.h"

#include <adwaita.h>

/* A whole cup, which scrolls and fits its width: a headline over the podium, the board, and all
 * rounds. It needs no session. */
#define SK_TYPE_CUP_VIEW (sk_cup_view_get_type ())
G_DECLARE_FINAL_TYPE (SkCupView, sk_cup_view, SK, CUP_VIEW, AdwBin)

/* Where a page can put its own widgets. */
typedef enum
{
  /* At the end of the headline, and under its text. */
  SK_CUP_SLOT_BUTTON,
  SK_CUP_SLOT_TOOLS,
  /* Above and below the board. */
  SK_CUP_SLOT_NOTICES,
  SK_CUP_SLOT_FOOTER,
  /* Below everything. */
  SK_CUP_SLOT_END,
  SK_N_CUP_SLOTS,
} SkCupSlot;

typedef struct
{
  const char *kicker;
  const char *title;
  const char *status;
  /* Whose picture is beside it, or NULL. */
  const SkSetup *setup;
} SkCupHeadline;

/* Its room is given up while @widget is hidden. */
void sk_cup_view_put (SkCupView *self, SkCupSlot slot, GtkWidget *widget);

/* Shows a copy of the cup of @look, whose width and scale are ignored. */
void sk_cup_view_show (SkCupView *self, const SkCupLook *look, const SkCupHeadline *headline);

/* The same for a cup that is over, under the headline of its champion. */
void sk_cup_view_show_finished (SkCupView *self, const SkCupLook *look);

/* Throws confetti over the headline. */
void sk_cup_view_celebrate (SkCupView *self);
