/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/widget/form.h"

#include "core/settings.h"
#include "games/tic-tac-toe/art/marks.h"
#include "games/tic-tac-toe/game.h"
#include "games/tic-tac-toe/widget/table.h"
#include "playfield/compat.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

#define LEVEL_KEY "tic-tac-toe/level"
#define FIRST_MOVE_KEY "tic-tac-toe/first"
/* As in the template. */
#define FORM_WIDTH 400

/* The style sheet has a class of the same colour for each. */
static const struct
{
  const char *style_class;
  const char *title;
  SkColor color;
} palette[] = {
  { "blue", N_ ("Blue"), SK_TIC_TAC_TOE_DEFAULT_COLOR },
  { "green", N_ ("Green"), 0x26a269 },
  { "yellow", N_ ("Yellow"), 0xf5c211 },
  { "orange", N_ ("Orange"), 0xff7800 },
  { "red", N_ ("Red"), 0xe01b24 },
  { "purple", N_ ("Purple"), 0x9141ac },
};

struct _SkTicTacToeForm
{
  SkStartForm parent_instance;

  SkCanvas *surroundings;
  SkCanvas *preview;
  GtkWidget *name_entry;
  GtkWidget *name_hint;
  GtkWidget *name_error;
  GtkBox *color_box;
  GtkWidget *color_error;
  GtkBox *level_box;
  GtkBox *first_box;
  GtkWidget *start_button;
  GtkWidget *swatches[G_N_ELEMENTS (palette)];
  GtkWidget *color_button;
  GtkWidget *level_buttons[SK_LEVEL_HARD + 1];
  GtkWidget *first_buttons[SK_N_FIRST_MOVES];

  SkTicTacToeChoices choices;
  SkRandom random;
  /* The widgets' signals are only the echo of what is being set. */
  gboolean is_updating;
};

static SkTicTacToeChoices submitted;

G_DEFINE_FINAL_TYPE (SkTicTacToeForm, sk_tic_tac_toe_form, SK_TYPE_START_FORM)

static SkColor
color_from_rgba (const GdkRGBA *rgba)
{
  return lroundf (255 * rgba->red) << 16 | lroundf (255 * rgba->green) << 8
         | lroundf (255 * rgba->blue);
}

static GdkRGBA
color_to_rgba (SkColor color)
{
  return (GdkRGBA){ (color >> 16 & 0xff) / 255.0f, (color >> 8 & 0xff) / 255.0f,
                    (color & 0xff) / 255.0f, 1 };
}

static SkTicTacToeLook
get_look (const SkTicTacToeForm *self)
{
  return sk_tic_tac_toe_look_new (self->choices.color,
                                  adw_style_manager_get_dark (adw_style_manager_get_default ()));
}

static void
paint_preview (cairo_t *cr, gconstpointer details)
{
  const SkTicTacToeLook *look = details;

  sk_tic_tac_toe_paint_stand (cr, look->is_dark);
  sk_tic_tac_toe_paint_mark (cr, look, 0, 1);
}

static void
draw_preview (SkDrawing *drawing, gpointer data)
{
  SkTicTacToeLook look = get_look (data);
  SkVector size = { sk_drawing_get_width (drawing), sk_drawing_get_height (drawing) };
  SkSprite preview = { paint_preview, sk_rect (-0.9, -0.84, 1.8, 1.8), SK_DETAILS (look) };

  sk_draw_translate (drawing, sk_vector_scale (size, 0.5));
  sk_draw_scale (drawing, MIN (size.x, size.y) / 1.8);
  sk_draw_sprite (drawing, &preview, sk_vector (0, -0.06), 0);
}

/* Marks lie about on the table on both sides of the form, if there is room. */
static void
draw_surroundings (SkDrawing *drawing, gpointer data)
{
  /* Across the room beside the form, and down the page. */
  static const SkVector places[] = {
    { 0.42, 0.17 }, { 0.7, 0.4 },   { 0.27, 0.58 }, { 0.6, 0.83 },
    { 0.33, 0.22 }, { 0.72, 0.37 }, { 0.34, 0.61 }, { 0.66, 0.82 },
  };
  SkTicTacToeLook look = get_look (data);
  int width = sk_drawing_get_width (drawing);
  int height = sk_drawing_get_height (drawing);
  double room = (width - FORM_WIDTH) / 2.0;
  double size = MIN (room * 0.46, height * 0.24);

  for (guint i = 0; i < G_N_ELEMENTS (places) && size > 40; i++)
    {
      gboolean is_right = i >= G_N_ELEMENTS (places) / 2;
      SkVector center =
          sk_vector (places[i].x * room + is_right * (width - room), places[i].y * height);

      sk_draw_save (drawing);
      sk_draw_translate (drawing, center);
      sk_draw_rotate (drawing, 0.45 * sin (2.4 * i + 2));
      sk_draw_zoom (drawing, size);
      sk_tic_tac_toe_draw_mark (drawing, &look, (i + is_right) % 2, sk_vector (0, 0), 1);
      sk_draw_restore (drawing);
    }
}

static void
redraw_marks (SkTicTacToeForm *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
  gtk_widget_queue_draw (GTK_WIDGET (self->surroundings));
}

/* Shows @advice in @label and marks @field, or does neither if it is NULL. */
static void
show_error (GtkWidget *field, GtkWidget *label, const char *advice)
{
  gtk_label_set_text (GTK_LABEL (label), advice != NULL ? advice : "");
  gtk_widget_set_visible (label, advice != NULL);
  if (advice != NULL)
    gtk_widget_add_css_class (field, "error");
  else
    gtk_widget_remove_css_class (field, "error");
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (field), GTK_ACCESSIBLE_STATE_INVALID,
      advice != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  sk_compat_set_description (GTK_WIDGET (field), advice != NULL ? advice : "");
}

static const char *
get_color_advice (void)
{
  return _ ("Choose a colour other than black.");
}

static void
update_errors (SkTicTacToeForm *self)
{
  const SkTicTacToeChoices *choices = &self->choices;
  g_autofree char *advice = choices->has_name_error ? sk_username_advise (choices->name) : NULL;

  show_error (self->name_entry, self->name_error, advice);
  gtk_widget_set_visible (self->name_hint, advice == NULL);
  show_error (self->color_button, self->color_error,
              choices->has_color_error ? get_color_advice () : NULL);
}

/* Sets every widget from the choices. */
static void
update (SkTicTacToeForm *self)
{
  const SkTicTacToeChoices *choices = &self->choices;
  GdkRGBA rgba = color_to_rgba (choices->color);

  self->is_updating = TRUE;
  /* Setting the same text would move the caret. */
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->name_entry)), choices->name))
    gtk_editable_set_text (GTK_EDITABLE (self->name_entry), choices->name);
  for (guint i = 0; i < G_N_ELEMENTS (palette); i++)
    gtk_check_button_set_active (GTK_CHECK_BUTTON (self->swatches[i]),
                                 palette[i].color == choices->color);
  g_object_set (self->color_button, "rgba", &rgba, NULL);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->level_buttons[choices->level]), TRUE);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->first_buttons[choices->first_move]), TRUE);
  self->is_updating = FALSE;

  update_errors (self);
  gtk_widget_set_sensitive (GTK_WIDGET (self), choices->state != SK_TIC_TAC_TOE_CHOICES_LOCKED);
  redraw_marks (self);
}

static void
on_name_changed (SkTicTacToeForm *self, GtkEditable *entry)
{
  if (self->is_updating)
    return;
  sk_tic_tac_toe_choices_set_name (&self->choices, gtk_editable_get_text (entry));
  update_errors (self);
}

static void
on_suggest_clicked (SkTicTacToeForm *self, GtkWidget *button)
{
  sk_tic_tac_toe_choices_set_name (&self->choices,
                                   sk_username_suggest (&self->random, self->choices.name));
  update (self);
  sk_compat_announce (button, self->choices.name);
}

static void
on_swatch_toggled (SkTicTacToeForm *self, GtkWidget *swatch)
{
  if (self->is_updating || !gtk_check_button_get_active (GTK_CHECK_BUTTON (swatch)))
    return;
  for (guint i = 0; i < G_N_ELEMENTS (palette); i++)
    if (self->swatches[i] == swatch)
      sk_tic_tac_toe_choices_set_color (&self->choices, palette[i].color);
  update (self);
}

static void
on_color_chosen (SkTicTacToeForm *self)
{
  GdkRGBA *rgba;
  SkColor color;

  g_object_get (self->color_button, "rgba", &rgba, NULL);
  color = color_from_rgba (rgba);
  gdk_rgba_free (rgba);
  if (self->is_updating || color == self->choices.color)
    return;
  sk_tic_tac_toe_choices_set_color (&self->choices, color);
  update (self);
}

static void
on_level_toggled (SkTicTacToeForm *self, GtkWidget *button)
{
  for (SkLevel level = SK_LEVEL_EASY; level <= SK_LEVEL_HARD; level++)
    if (self->level_buttons[level] == button
        && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
      sk_tic_tac_toe_choices_set_level (&self->choices, level);
}

static void
on_first_move_toggled (SkTicTacToeForm *self, GtkWidget *button)
{
  for (SkFirstMove choice = 0; choice < SK_N_FIRST_MOVES; choice++)
    if (self->first_buttons[choice] == button
        && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
      sk_tic_tac_toe_choices_set_first_move (&self->choices, choice);
}

static void
remember_choices (const SkTicTacToeChoices *choices)
{
  g_autofree char *color = g_strdup_printf ("#%06x", choices->color);

  g_settings_set_string (sk_settings_get (), "tic-tac-toe-name", choices->name);
  g_settings_set_string (sk_settings_get (), "tic-tac-toe-color", color);
  sk_settings_set_entry ("last-choices", LEVEL_KEY, sk_level_to_string (choices->level));
  sk_settings_set_entry ("last-choices", FIRST_MOVE_KEY,
                         sk_first_move_option.choices[choices->first_move].id);
}

/* With no name to recall it offers one, so that the first game too starts at once. */
static void
recall_choices (SkTicTacToeForm *self)
{
  g_autofree char *name = g_settings_get_string (sk_settings_get (), "tic-tac-toe-name");
  g_autofree char *color = g_settings_get_string (sk_settings_get (), "tic-tac-toe-color");
  g_autofree char *level = sk_settings_dup_entry ("last-choices", LEVEL_KEY);
  g_autofree char *first_move = sk_settings_dup_entry ("last-choices", FIRST_MOVE_KEY);
  gboolean has_name = sk_username_check (name) == SK_USERNAME_VALID;
  GdkRGBA rgba;

  if (!gdk_rgba_parse (&rgba, color))
    rgba = color_to_rgba (SK_TIC_TAC_TOE_DEFAULT_COLOR);

  sk_tic_tac_toe_choices_set_name (&self->choices,
                                   has_name ? name : sk_username_suggest (&self->random, NULL));
  sk_tic_tac_toe_choices_set_color (&self->choices, color_from_rgba (&rgba));
  sk_tic_tac_toe_choices_set_level (&self->choices, sk_level_from_string (level));
  sk_tic_tac_toe_choices_set_first_move (&self->choices, sk_first_move_from_string (first_move));
}

static void
point_at_error (SkTicTacToeForm *self)
{
  g_autofree char *advice = sk_username_advise (self->choices.name);
  GtkWidget *field = advice != NULL ? self->name_entry : self->swatches[0];

  update (self);
  sk_sound_play (SK_SOUND_REFUSED, 0);
  gtk_widget_grab_focus (field);
  sk_compat_announce (advice != NULL ? field : self->color_button,
                      advice != NULL ? advice : get_color_advice ());
}

static void
submit (SkTicTacToeForm *self)
{
  SkSetup setup = sk_setup_new (&sk_tic_tac_toe_game);

  if (sk_tic_tac_toe_choices_submit (&self->choices))
    {
      remember_choices (&self->choices);
      sk_tic_tac_toe_choices_assign (&submitted, &self->choices);
      /* An entry that is locked with the focus in it never hears of losing that, and GTK warns. */
      gtk_widget_grab_focus (self->start_button);
      update (self);
      sk_sound_play (SK_SOUND_PLACE, 0);
      setup.choices[0] = self->choices.first_move;
      sk_start_form_start (SK_START_FORM (self), self->choices.level, &setup);
    }
  else if (self->choices.state == SK_TIC_TAC_TOE_CHOICES_WRONG)
    point_at_error (self);
}

static gboolean
on_key_pressed (SkTicTacToeForm *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  const char letter[] = { (char) gdk_keyval_to_unicode (key), '\0' };

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;

  if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
      && (GTK_IS_CHECK_BUTTON (focus) || GTK_IS_TOGGLE_BUTTON (focus)))
    {
      gtk_widget_activate (focus);
      submit (self);
      return GDK_EVENT_STOP;
    }

  /* The form opens on Start Game, and yet whoever begins to type means the name. */
  if (focus == self->start_button && key <= GDK_KEY_z && g_ascii_isalnum (letter[0]))
    {
      gtk_editable_set_text (GTK_EDITABLE (self->name_entry), letter);
      gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->name_entry));
      gtk_editable_set_position (GTK_EDITABLE (self->name_entry), -1);
      return GDK_EVENT_STOP;
    }
  return GDK_EVENT_PROPAGATE;
}

static gboolean
sk_tic_tac_toe_form_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SK_TIC_TAC_TOE_FORM (widget)->start_button);
}

static void
sk_tic_tac_toe_form_finalize (GObject *object)
{
  sk_tic_tac_toe_choices_clear (&SK_TIC_TAC_TOE_FORM (object)->choices);
  G_OBJECT_CLASS (sk_tic_tac_toe_form_parent_class)->finalize (object);
}

static void
sk_tic_tac_toe_form_class_init (SkTicTacToeFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_tic_tac_toe_form_finalize;
  widget_class->grab_focus = sk_tic_tac_toe_form_grab_focus;
  widget_class->focus = sk_compat_focus_child;

  g_type_ensure (SK_TYPE_TIC_TAC_TOE_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class, "/games/skirmish/tic-tac-toe/form.ui");
  gtk_widget_class_bind_template_child (widget_class, SkTicTacToeForm, surroundings);
  gtk_widget_class_bind_template_child (widget_class, SkTicTacToeForm, preview);
  gtk_widget_class_bind_template_child (widget_class, SkTicTacToeForm, name_entry);
  gtk_widget_class_bind_template_child (widget_class, SkTicTacToeForm, name_hint);
  gtk_widget_class_bind_template_child (widget_class, SkTicTacToeForm, name_error);
  gtk_widget_class_bind_template_child (widget_class, SkTicTacToeForm, color_box);
  gtk_widget_class_bind_template_child (widget_class, SkTicTacToeForm, color_error);
  gtk_widget_class_bind_template_child (widget_class, SkTicTacToeForm, level_box);
  gtk_widget_class_bind_template_child (widget_class, SkTicTacToeForm, first_box);
  gtk_widget_class_bind_template_child (widget_class, SkTicTacToeForm, start_button);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_suggest_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, submit);
}

static void
set_accessible_name (GtkWidget *widget, const char *name)
{
  gtk_widget_set_tooltip_text (widget, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
add_palette (SkTicTacToeForm *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (palette); i++)
    {
      GtkWidget *swatch = g_object_new (GTK_TYPE_CHECK_BUTTON, "group", self->swatches[0],
                                        "hexpand", TRUE, "halign", GTK_ALIGN_START, NULL);

      gtk_widget_add_css_class (swatch, palette[i].style_class);
      set_accessible_name (swatch, _ (palette[i].title));
      g_signal_connect_swapped (swatch, "toggled", G_CALLBACK (on_swatch_toggled), self);
      gtk_box_append (self->color_box, self->swatches[i] = swatch);
    }

  self->color_button = sk_compat_color_button_new (_ ("Colour of Your X"));
  set_accessible_name (self->color_button, _ ("Other Colour"));
  /* The focus goes to a button inside, which needs the name as well. */
  set_accessible_name (gtk_widget_get_first_child (self->color_button), _ ("Other Colour"));
  g_signal_connect_swapped (self->color_button, "notify::rgba", G_CALLBACK (on_color_chosen), self);
  gtk_box_append (self->color_box, self->color_button);
}

static GtkWidget *
add_toggle (SkTicTacToeForm *self, GtkBox *box, const char *label, GCallback on_toggled)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "group",
                    gtk_widget_get_first_child (GTK_WIDGET (box)), "hexpand", TRUE, NULL);

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);
  g_signal_connect_swapped (button, "toggled", on_toggled, self);
  gtk_box_append (box, button);
  return button;
}

static void
add_toggles (SkTicTacToeForm *self)
{
  /* Here the player is X. */
  const char *const starters[SK_N_FIRST_MOVES] = {
    /* Translators: the answer to "Who makes the first move?" */
    [SK_FIRST_MOVE_X] = C_ ("first move", "You"),
    [SK_FIRST_MOVE_O] = _ ("Computer"),
    [SK_FIRST_MOVE_RANDOM] = _ ("Coin Toss"),
  };

  for (SkLevel level = SK_LEVEL_EASY; level <= SK_LEVEL_HARD; level++)
    self->level_buttons[level] = add_toggle (self, self->level_box, sk_level_get_title (level),
                                             G_CALLBACK (on_level_toggled));
  for (SkFirstMove choice = 0; choice < SK_N_FIRST_MOVES; choice++)
    self->first_buttons[choice] =
        add_toggle (self, self->first_box, starters[choice], G_CALLBACK (on_first_move_toggled));
}

static void
sk_tic_tac_toe_form_init (SkTicTacToeForm *self)
{
  self->random = sk_random_new (sk_random_fresh_seed ());
  self->choices = sk_tic_tac_toe_choices_new ();
  recall_choices (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  add_palette (self);
  add_toggles (self);
  sk_canvas_set_draw_func (self->preview, draw_preview, self);
  sk_canvas_set_draw_func (self->surroundings, draw_surroundings, self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (redraw_marks), self, G_CONNECT_SWAPPED);
  update (self);
}

const SkTicTacToeChoices *
sk_tic_tac_toe_form_get_submitted (void)
{
  return submitted.name != NULL ? &submitted : NULL;
}
