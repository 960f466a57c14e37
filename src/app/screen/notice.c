/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/screen/notice.h"

#include "app/widgets/parts.h"
#include "core/object.h"

#include <glib/gi18n.h>

static void
update (GtkLabel *label)
{
  SkSession *session = g_object_get_data (G_OBJECT (label), "session");

  sk_label_show (label, sk_session_is_reconnecting (session)
                            ? _ ("The host does not answer. Reconnecting…")
                            : sk_chat_model_get_pinned (sk_session_get_chat (session)));
}

GtkWidget *
sk_screen_notice_new (SkSession *session)
{
  GtkWidget *label = sk_label_new (NULL, "notice");

  g_object_set (label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "ellipsize",
                PANGO_ELLIPSIZE_END, "lines", 3, "max-width-chars", 1, NULL);
  g_object_set_data_full (G_OBJECT (label), "session", g_object_ref (session), g_object_unref);
  sk_signal_follow (session, "notify::reconnecting", update, label);
  sk_signal_follow (sk_session_get_chat (session), "notify::pinned", update, label);
  update (GTK_LABEL (label));
  return label;
}
