/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/action/notices.h"

#include "core/text.h"
#include "playfield/action/keys.h"
#include "playfield/compat.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

#define ANNOUNCEMENT_SECONDS 2
#define GO_SECONDS 0.6
#define FADE_SECONDS 0.25

struct _SkNotices
{
  AdwBin parent_instance;

  GtkWidget *banner;
  GtkLabel *banner_title;
  GtkLabel *banner_detail;
  GtkLabel *count;
  GtkLabel *request;

  GtkWidget *speaker;
  double banner_seconds;
  double go_seconds;
  int shown_count;
};

G_DEFINE_FINAL_TYPE (SkNotices, sk_notices, ADW_TYPE_BIN)

void
sk_action_load_style (void)
{
  static gboolean is_loaded;

  if (!is_loaded)
    sk_compat_add_style_sheet ("/games/skirmish/action/action.css");
  is_loaded = TRUE;
}

static void
set_text (GtkLabel *label, const char *text)
{
  if (text != NULL && !g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void
speak (SkNotices *self, const char *title, const char *detail)
{
  g_autofree char *text = g_strjoin ("\n", title, detail, NULL);

  sk_compat_announce (self->speaker, text);
}

static void
show_countdown (SkNotices *self, const SkDecodedView *view)
{
  int count = (view->countdown + SK_TICKS_PER_SECOND - 1) / SK_TICKS_PER_SECOND;
  char digits[12];

  if (view->phase != SK_PHASE_PLAYING || view->paused)
    {
      self->shown_count = 0;
      set_text (self->count, NULL);
    }
  else if (count != self->shown_count)
    {
      g_snprintf (digits, sizeof digits, "%d", count);
      self->shown_count = count;
      self->go_seconds = count == 0 ? GO_SECONDS : 0;
      set_text (self->count, count == 0 ? _ ("Go!") : digits);
      sk_sound_play (count == 0 ? SK_SOUND_GO : SK_SOUND_COUNTDOWN, 0);
    }
}

static int
find_asker (const SkDecodedView *view)
{
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    if (view->wants_pause[seat])
      return seat;
  return SK_NO_SEAT;
}

static char *
describe_request (const SkDecodedView *view, const SkSeating *seating)
{
  int own_seat = sk_seating_get_own_seat (seating);
  int asker = find_asker (view);
  g_autofree char *key = NULL;

  if (asker == SK_NO_SEAT || own_seat == SK_NO_SEAT || seating->is_local)
    return NULL;
  if (view->wants_pause[own_seat])
    return g_strdup (_ ("You have asked for a pause. It begins when everyone agrees."));

  key = sk_seat_get_pause_prompt (seating, own_seat);
  /* Translators: a player's name, then a key. */
  return sk_text_format (_ ("%s asks for a pause. Press %s to agree."), seating->names[asker], key);
}

void
sk_notices_show_view (SkNotices *self, const SkDecodedView *view, const SkSeating *seating)
{
  gboolean is_playing = view->phase == SK_PHASE_PLAYING;
  gboolean is_paused = is_playing && view->paused;
  g_autofree char *request = is_playing && !is_paused ? describe_request (view, seating) : NULL;

  if (request != NULL && !gtk_widget_get_visible (GTK_WIDGET (self->request)))
    speak (self, request, NULL);

  show_countdown (self, view);
  set_text (self->request, request);
  gtk_widget_set_visible (self->banner, !is_paused && self->banner_seconds > 0);
}

void
sk_notices_set_headroom (SkNotices *self, int height)
{
  gtk_widget_set_margin_top (self->banner, height);
}

void
sk_notices_announce (SkNotices *self, const char *title, const char *detail)
{
  speak (self, title, detail);
  set_text (self->banner_title, title);
  set_text (self->banner_detail, detail);
  self->banner_seconds = ANNOUNCEMENT_SECONDS;
  sk_notices_advance (self, 0);
}

gboolean
sk_notices_advance (SkNotices *self, double seconds)
{
  if (self->go_seconds > 0 && self->go_seconds <= seconds)
    set_text (self->count, NULL);
  self->go_seconds -= seconds;
  self->banner_seconds -= seconds;

  gtk_widget_set_opacity (self->banner, CLAMP (self->banner_seconds / FADE_SECONDS, 0, 1));
  gtk_widget_set_visible (self->banner, self->banner_seconds > 0);
  return self->banner_seconds > 0;
}

void
sk_notices_set_speaker (SkNotices *self, GtkWidget *speaker)
{
  self->speaker = speaker;
}

void
sk_notices_reset (SkNotices *self)
{
  self->banner_seconds = 0;
  self->go_seconds = 0;
  self->shown_count = 0;
  set_text (self->count, NULL);
  set_text (self->request, NULL);
  gtk_widget_set_visible (self->banner, FALSE);
}

static void
sk_notices_class_init (SkNoticesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/games/skirmish/action/notices.ui");
  gtk_widget_class_bind_template_child (widget_class, SkNotices, banner);
  gtk_widget_class_bind_template_child (widget_class, SkNotices, banner_title);
  gtk_widget_class_bind_template_child (widget_class, SkNotices, banner_detail);
  gtk_widget_class_bind_template_child (widget_class, SkNotices, count);
  gtk_widget_class_bind_template_child (widget_class, SkNotices, request);
}

static void
sk_notices_init (SkNotices *self)
{
  sk_action_load_style ();
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_notices_reset (self);
}
