/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/record.h"

#include "app/pages/cup/cup-view.h"

GtkWidget *
sk_cup_record_new (const SkCup *cup, int own)
{
  SkCupView *view = g_object_new (SK_TYPE_CUP_VIEW, NULL);

  sk_cup_view_show_finished (view, &(SkCupLook){ .cup = cup, .own = own, .is_display = TRUE });
  return GTK_WIDGET (view);
}
