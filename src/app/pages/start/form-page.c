/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/start/form-page.h"

#include "core/object.h"

struct _SkFormPage
{
  SkPage parent_instance;

  SkSessionManager *sessions;
};

G_DEFINE_FINAL_TYPE (SkFormPage, sk_form_page, SK_TYPE_PAGE)

static void
on_start (SkFormPage *self, SkLevel level, const SkSetup *setup)
{
  const SkMatchRequest request = {
    .setup = *setup,
    .play_mode = SK_PLAY_SOLO,
    .level = level,
    .is_free_to_leave = TRUE,
  };

  sk_session_manager_play (self->sessions, &request);
}

static gboolean
sk_form_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (widget)));
}

static void
sk_form_page_class_init (SkFormPageClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = sk_form_page_grab_focus;
}

static void
sk_form_page_init (SkFormPage *self)
{
}

SkPage *
sk_form_page_new (SkSessionManager *sessions, const SkGameUi *ui)
{
  GtkWidget *form = g_object_new (ui->get_start_form_type (), NULL);
  SkFormPage *self = g_object_new (SK_TYPE_FORM_PAGE, "child", form, NULL);

  self->sessions = sessions;
  sk_page_set_game (SK_PAGE (self), ui);
  sk_signal_follow (form, "start", on_start, self);
  return SK_PAGE (self);
}
