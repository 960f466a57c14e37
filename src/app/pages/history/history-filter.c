/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/history/history-filter.h"

#include "app/pages/history/past-party.h"
#include "app/widgets/game-chooser.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "client/cup-model.h"
#include "core/object.h"
#include "core/text.h"

#include <glib/gi18n.h>

#define PARTY "party"

struct _SkHistoryFilter
{
  GtkBox parent_instance;

  GtkEditable *search;
  GtkWidget *toggle;
  SkChooser *games;
  SkChooser *outcomes;

  /* Whether each text that was tried has the words. A long history repeats itself. */
  GHashTable *verdicts;
};

static guint changed_signal;

static const SkChoice gatherings[] = { { SK_CUP_RESULT, N_ ("Cups") }, { PARTY, N_ ("Parties") } };

static const SkChoice outcomes[] = {
  { NULL, N_ ("Any Result") },
  [1 + SK_OUTCOME_WON] = { "won", N_ ("Won") },
  [1 + SK_OUTCOME_LOST] = { "lost", N_ ("Lost") },
  [1 + SK_OUTCOME_DRAWN] = { "drawn", N_ ("Drawn") },
};

G_DEFINE_FINAL_TYPE (SkHistoryFilter, sk_history_filter, GTK_TYPE_BOX)

static gboolean
takes_kind (SkHistoryFilter *self, const char *game, SkOutcome outcome)
{
  const char *wanted = sk_chooser_get_id (self->games);
  int index = sk_chooser_get_index (self->outcomes);

  return (wanted == NULL || g_str_equal (wanted, game))
         && (index == 0 || index == 1 + (int) outcome);
}

static gboolean
has_no_words (SkHistoryFilter *self)
{
  return *gtk_editable_get_text (self->search) == '\0';
}

static gboolean
has_words (SkHistoryFilter *self, const char *text)
{
  gpointer verdict;

  if (!g_hash_table_lookup_extended (self->verdicts, text, NULL, &verdict))
    {
      verdict =
          GINT_TO_POINTER (g_str_match_string (gtk_editable_get_text (self->search), text, TRUE));
      g_hash_table_insert (self->verdicts, g_strdup (text), verdict);
    }
  return GPOINTER_TO_INT (verdict);
}

gboolean
sk_history_filter_takes_result (SkHistoryFilter *self, const SkResult *result)
{
  g_autofree char *title = NULL;
  g_autoptr (GString) text = NULL;

  if (!takes_kind (self, result->game, result->outcome))
    return FALSE;
  if (has_no_words (self))
    return TRUE;

  title = sk_wording_name_mode (result->game, result->mode);
  text = g_string_new (g_str_equal (result->game, SK_CUP_RESULT) ? _ ("Party Cup") : title);
  for (int seat = 0; seat < result->n_seats; seat++)
    sk_text_append (text, " ", result->names[seat]);
  return has_words (self, text->str);
}

gboolean
sk_history_filter_takes_entry (SkHistoryFilter *self, const SkArchiveEntry *entry)
{
  g_autofree char *title = sk_past_party_get_title (entry);
  g_autofree char *text = g_strjoin (" ", title, entry->winners, NULL);

  return takes_kind (self, entry->is_cup ? SK_CUP_RESULT : PARTY,
                     entry->place == 0   ? SK_OUTCOME_WATCHED
                     : entry->place == 1 ? SK_OUTCOME_WON
                                         : SK_OUTCOME_LOST)
         && (has_no_words (self) || has_words (self, text));
}

static void
on_changed (SkHistoryFilter *self)
{
  gboolean is_narrowed =
      sk_chooser_get_index (self->games) > 0 || sk_chooser_get_index (self->outcomes) > 0;

  /* The choosers may be out of sight. */
  (is_narrowed ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->toggle,
                                                                          "suggested-action");
  g_hash_table_remove_all (self->verdicts);
  g_signal_emit (self, changed_signal, 0);
}

/* A gamepad's way back is Escape too. */
static void
on_search_stopped (SkHistoryFilter *self)
{
  if (has_no_words (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
  else
    gtk_editable_set_text (self->search, "");
}

static GtkWidget *
create_bar (SkHistoryFilter *self)
{
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Player or mode"),
                               "hexpand", TRUE, "width-chars", 8, NULL);
  self->toggle = gtk_toggle_button_new_with_label (_ ("Filters"));
  sk_widget_set_name (GTK_WIDGET (self->search), _ ("Search the History"));
  sk_signal_follow (self->search, "search-changed", on_changed, self);
  sk_signal_follow (self->search, "stop-search", on_search_stopped, self);
  gtk_box_append (GTK_BOX (bar), self->toggle);
  gtk_box_append (GTK_BOX (bar), GTK_WIDGET (self->search));
  return bar;
}

static void
add_chooser (SkHistoryFilter *self, SkChooser *chooser)
{
  g_object_bind_property (self->toggle, "active", chooser, "visible", G_BINDING_SYNC_CREATE);
  sk_signal_follow (chooser, "changed", on_changed, self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (chooser));
}

static void
sk_history_filter_finalize (GObject *object)
{
  g_hash_table_unref (SK_HISTORY_FILTER (object)->verdicts);
  G_OBJECT_CLASS (sk_history_filter_parent_class)->finalize (object);
}

static void
sk_history_filter_class_init (SkHistoryFilterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_history_filter_finalize;
  changed_signal = sk_signal_new ("changed", SK_TYPE_HISTORY_FILTER, 0);
}

static void
sk_history_filter_init (SkHistoryFilter *self)
{
  self->verdicts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->games = sk_game_chooser_new (gatherings, G_N_ELEMENTS (gatherings));
  self->outcomes = sk_chooser_new (_ ("Result"), outcomes, G_N_ELEMENTS (outcomes), NULL);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  gtk_box_append (GTK_BOX (self), create_bar (self));
  add_chooser (self, self->games);
  add_chooser (self, self->outcomes);
}
