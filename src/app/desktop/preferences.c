/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/desktop/preferences.h"

#include "app/desktop/dialog.h"
#include "app/desktop/key-table.h"
#include "app/widgets/chooser.h"
#include "app/widgets/name-entry.h"
#include "core/settings.h"
#include "playfield/action/keys.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

/* A slider that is dragged would otherwise pile up sounds. */
#define SAMPLE_INTERVAL (150 * G_TIME_SPAN_MILLISECOND)

struct _SkPreferences
{
  GtkBox parent_instance;

  GtkBox *general;
  GtkEditable *name_entry;
  GtkWidget *mute_switch;
  GtkRange *volume_scale;
  GtkBox *keys;

  gint64 last_sample;
};

G_DEFINE_FINAL_TYPE (SkPreferences, sk_preferences, GTK_TYPE_BOX)

static const SkChoice styles[] = {
  { "system", N_ ("System") },
  { "light", N_ ("Light") },
  { "dark", N_ ("Dark") },
};

static void
apply_style (GSettings *settings)
{
  g_autofree char *style = g_settings_get_string (settings, "style");
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  if (g_str_equal (style, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (g_str_equal (style, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

void
sk_preferences_follow_style (void)
{
  g_signal_connect (sk_settings_get (), "changed::style", G_CALLBACK (apply_style), NULL);
  apply_style (sk_settings_get ());
}

static void
on_style_chosen (SkChooser *chooser)
{
  g_settings_set_string (sk_settings_get (), "style", sk_chooser_get_id (chooser));
}

static void
add_style_chooser (SkPreferences *self)
{
  g_autofree char *style = g_settings_get_string (sk_settings_get (), "style");
  SkChooser *chooser = sk_chooser_new (_ ("Style"), styles, G_N_ELEMENTS (styles), style);

  g_signal_connect (chooser, "changed", G_CALLBACK (on_style_chosen), NULL);
  gtk_box_append (self->general, GTK_WIDGET (chooser));
}

static void
play_sample (SkPreferences *self)
{
  if (g_get_monotonic_time () - self->last_sample < SAMPLE_INTERVAL)
    return;

  self->last_sample = g_get_monotonic_time ();
  sk_sound_play (SK_SOUND_CANNON, 0);
}

static void
bind_sound (SkPreferences *self)
{
  GSettings *settings = sk_settings_get ();

  g_settings_bind (settings, "muted", self->mute_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "muted", self->volume_scale, "sensitive",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY
                       | G_SETTINGS_BIND_INVERT_BOOLEAN);
  g_settings_bind (settings, "volume", gtk_range_get_adjustment (self->volume_scale), "value",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_swapped (self->volume_scale, "value-changed", G_CALLBACK (play_sample), self);
}

static void
sk_preferences_class_init (SkPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/desktop/preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, SkPreferences, general);
  gtk_widget_class_bind_template_child (widget_class, SkPreferences, name_entry);
  gtk_widget_class_bind_template_child (widget_class, SkPreferences, mute_switch);
  gtk_widget_class_bind_template_child (widget_class, SkPreferences, volume_scale);
  gtk_widget_class_bind_template_child (widget_class, SkPreferences, keys);
  gtk_widget_class_bind_template_callback (widget_class, sk_keys_reset);
}

static void
sk_preferences_init (SkPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_style_chooser (self);
  bind_sound (self);
  gtk_box_prepend (self->keys, sk_key_table_new (TRUE));
}

void
sk_preferences_show (GtkWindow *parent, SkSessionManager *sessions)
{
  SkPreferences *self = g_object_new (SK_TYPE_PREFERENCES, NULL);

  sk_name_entry_bind (self->name_entry, sessions);
  sk_dialog_present (parent, _ ("Preferences"), GTK_WIDGET (self));
}
