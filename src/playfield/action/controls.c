/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/action/controls.h"

#include "playfield/action/touch-controls.h"
#include "playfield/gamepad/gamepad.h"

/* A key that is down. It keeps the meaning it had then, whatever is rebound meanwhile. */
typedef struct
{
  guint code;
  const SkKey *key;
  gboolean is_modifier;
} Press;

/* A finger on the on-screen controls. */
typedef struct
{
  GdkEventSequence *sequence;
  SkVector start;
  SkVector point;
} Touch;

typedef enum
{
  METHOD_KEYS,
  METHOD_TOUCH_CONTROLS,
  METHOD_MOUSE,
} Method;

struct _SkControls
{
  GObject parent_instance;

  SkActionField *field;
  GtkWidget *area;
  const SkSeating *seating;
  /* The seats that have keys. They also share the touch screen, and the first has the mouse. */
  int typists[SK_N_KEY_SETS];
  int n_typists;
  Method method;
  GArray *presses;
  GArray *touches;
  SkVector mouse;
  SkButtons clicked;
  SkButtons steered;
  SkButtons gamepads[SK_N_GAMEPADS];
  SkButtons held[SK_MAX_SEATS];
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_PAUSE,
  SIGNAL_ESCAPE,
  SIGNAL_CLICKED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SkControls, sk_controls, G_TYPE_OBJECT)

static int
find_seat (SkControls *self, SkDeviceKind kind, int index)
{
  return self->seating != NULL ? sk_seating_find_seat (self->seating, (SkDevice){ kind, index })
                               : SK_NO_SEAT;
}

static gboolean
has_players (SkControls *self)
{
  return self->seating != NULL && sk_seating_count_here (self->seating) > 0;
}

static int
get_mouse_seat (SkControls *self)
{
  return self->n_typists > 0 ? self->typists[0] : SK_NO_SEAT;
}

static SkTouchControls
get_touch_controls (SkControls *self, int typist)
{
  return sk_touch_controls_lay_out (SK_ACTION_FIELD_GET_CLASS (self->field)->buttons, typist,
                                    self->n_typists, gtk_widget_get_width (self->area),
                                    gtk_widget_get_height (self->area));
}

static SkButtons
read_touches (SkControls *self, int typist)
{
  SkTouchControls touch_controls = get_touch_controls (self, typist);
  SkButtons buttons = SK_BUTTON_NONE;

  for (guint i = 0; i < self->touches->len; i++)
    {
      const Touch *touch = &g_array_index (self->touches, Touch, i);

      buttons |= sk_touch_controls_read (&touch_controls, touch->start, touch->point);
    }
  return buttons;
}

static SkButtons
gather (SkControls *self, int seat)
{
  SkButtons buttons =
      seat == get_mouse_seat (self) ? self->clicked | self->steered : SK_BUTTON_NONE;

  for (int number = 0; number < SK_N_GAMEPADS; number++)
    if (find_seat (self, SK_DEVICE_GAMEPAD, number) == seat)
      buttons |= self->gamepads[number];

  for (guint i = 0; i < self->presses->len; i++)
    {
      const SkKey *key = g_array_index (self->presses, Press, i).key;

      if (find_seat (self, SK_DEVICE_KEYS, key->set) == seat)
        buttons |= key->button;
    }

  for (int typist = 0; typist < self->n_typists; typist++)
    if (self->typists[typist] == seat)
      buttons |= read_touches (self, typist);
  return buttons;
}

static void
update (SkControls *self)
{
  for (int seat = 0; self->seating != NULL && seat < self->seating->setup.n_seats; seat++)
    {
      SkButtons buttons = gather (self, seat);

      if (self->seating->is_here[seat] && buttons != self->held[seat])
        {
          self->held[seat] = buttons;
          g_signal_emit (self, signals[SIGNAL_CHANGED], 0, seat, buttons);
        }
    }
}

static void
set_method (SkControls *self, Method method)
{
  if (self->method == method)
    return;

  self->method = method;
  self->steered = SK_BUTTON_NONE;
  gtk_widget_set_cursor_from_name (self->area, method == METHOD_MOUSE ? "crosshair" : NULL);
}

static int
find_press (SkControls *self, guint code)
{
  for (guint i = 0; i < self->presses->len; i++)
    if (g_array_index (self->presses, Press, i).code == code)
      return i;
  return -1;
}

/* Ctrl+Q belongs to the window, unless Ctrl is down because it is one of the game's own keys. */
static gboolean
is_shortcut (SkControls *self, GdkModifierType state)
{
  for (guint i = 0; i < self->presses->len; i++)
    if (g_array_index (self->presses, Press, i).is_modifier)
      return FALSE;
  return (state & SK_SHORTCUT_MODIFIERS) != 0;
}

static gboolean
on_key_pressed (SkControls *self, guint keyval, guint code, GdkModifierType state)
{
  Press press = {
    .code = code,
    .key = sk_key_for_press (code, keyval),
    .is_modifier = keyval >= GDK_KEY_Control_L && keyval <= GDK_KEY_Hyper_R,
  };

  /* Auto-repeat. */
  if (find_press (self, code) >= 0)
    return GDK_EVENT_STOP;
  if (press.key == NULL || !has_players (self) || is_shortcut (self, state))
    return GDK_EVENT_PROPAGATE;

  g_array_append_val (self->presses, press);
  if (press.key == sk_key_get_pause ())
    g_signal_emit (self, signals[keyval == GDK_KEY_Escape ? SIGNAL_ESCAPE : SIGNAL_PAUSE], 0);
  /* Someone who steers by the mouse may well fire with a key, or have a partner at the keys. */
  else if ((press.key->button & SK_BUTTON_DIRECTIONS)
           && find_seat (self, SK_DEVICE_KEYS, press.key->set) == get_mouse_seat (self))
    set_method (self, METHOD_KEYS);
  update (self);
  return GDK_EVENT_STOP;
}

static void
on_key_released (SkControls *self, guint keyval, guint code, GdkModifierType state)
{
  int index = find_press (self, code);

  if (index >= 0)
    g_array_remove_index_fast (self->presses, index);
  update (self);
}

static int
find_touch (SkControls *self, GdkEventSequence *sequence)
{
  for (guint i = 0; i < self->touches->len; i++)
    if (g_array_index (self->touches, Touch, i).sequence == sequence)
      return i;
  return -1;
}

static SkVector
locate (SkControls *self, GdkEvent *event)
{
  GtkNative *native = gtk_widget_get_native (self->area);
  SkVector point = { 0 };
  SkVector margin;

  gdk_event_get_position (event, &point.x, &point.y);
  gtk_native_get_surface_transform (native, &margin.x, &margin.y);
  gtk_widget_translate_coordinates (GTK_WIDGET (native), self->area, point.x - margin.x,
                                    point.y - margin.y, &point.x, &point.y);
  return point;
}

static SkButtons
get_mouse_button (GdkEvent *event)
{
  return gdk_button_event_get_button (event) == GDK_BUTTON_PRIMARY ? SK_BUTTON_FIRE
                                                                   : SK_BUTTON_SPECIAL;
}

/* Returns whether the click or touch is for the game, and not one that ends a pause. */
static gboolean
report_click (SkControls *self)
{
  const SkActionFrame *frame = sk_action_field_get_frame (self->field);
  gboolean is_playing = frame != NULL && !frame->after->paused;

  g_signal_emit (self, signals[SIGNAL_CLICKED], 0);
  return is_playing && self->n_typists > 0;
}

static void
press_mouse_button (SkControls *self, GdkEvent *event)
{
  if (!report_click (self) || SK_ACTION_FIELD_GET_CLASS (self->field)->steer == NULL)
    return;

  /* The first click only takes hold: it may have been meant to bring back the keyboard. */
  if (self->method == METHOD_MOUSE)
    self->clicked |= get_mouse_button (event);
  set_method (self, METHOD_MOUSE);
  self->mouse = locate (self, event);
}

void
sk_controls_touch (SkControls *self, GdkEventType type, GdkEventSequence *sequence, SkVector point)
{
  Touch touch = { sequence, point, point };
  int index = find_touch (self, sequence);

  if (index >= 0 && type == GDK_TOUCH_UPDATE)
    g_array_index (self->touches, Touch, index).point = point;
  else if (index >= 0)
    g_array_remove_index_fast (self->touches, index);

  if (type == GDK_TOUCH_BEGIN && report_click (self))
    {
      set_method (self, METHOD_TOUCH_CONTROLS);
      g_array_append_val (self->touches, touch);
    }
  update (self);
}

/* GTK's gestures each follow one finger, or several as one; two thumbs need the plain events. */
static gboolean
on_area_event (SkControls *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_TOUCH_BEGIN || type == GDK_TOUCH_UPDATE || type == GDK_TOUCH_END
      || type == GDK_TOUCH_CANCEL)
    sk_controls_touch (self, type, gdk_event_get_event_sequence (event), locate (self, event));
  else if (type == GDK_BUTTON_PRESS)
    press_mouse_button (self, event);
  else if (type == GDK_BUTTON_RELEASE)
    self->clicked &= ~get_mouse_button (event);
  else if (type == GDK_MOTION_NOTIFY)
    self->mouse = locate (self, event);
  else
    return GDK_EVENT_PROPAGATE;

  update (self);
  return GDK_EVENT_STOP;
}

/* Someone with a touch screen must see the controls before they know to touch anything. */
static Method
guess_method (GtkWidget *area)
{
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (area));

  return seat != NULL && (gdk_seat_get_capabilities (seat) & GDK_SEAT_CAPABILITY_TOUCH)
             ? METHOD_TOUCH_CONTROLS
             : METHOD_KEYS;
}

static void
sk_controls_finalize (GObject *object)
{
  SkControls *self = SK_CONTROLS (object);

  g_array_unref (self->presses);
  g_array_unref (self->touches);
  G_OBJECT_CLASS (sk_controls_parent_class)->finalize (object);
}

static void
sk_controls_class_init (SkControlsClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_controls_finalize;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_UINT);
  signals[SIGNAL_PAUSE] =
      g_signal_new ("pause", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_ESCAPE] =
      g_signal_new ("escape", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_CLICKED] =
      g_signal_new ("clicked", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sk_controls_init (SkControls *self)
{
  self->presses = g_array_new (FALSE, FALSE, sizeof (Press));
  self->touches = g_array_new (FALSE, FALSE, sizeof (Touch));
}

SkControls *
sk_controls_new (SkActionField *field, GtkWidget *area)
{
  SkControls *self = g_object_new (SK_TYPE_CONTROLS, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *contacts = gtk_event_controller_legacy_new ();

  self->field = field;
  self->area = area;
  self->method = guess_method (area);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-released", G_CALLBACK (on_key_released), self,
                           G_CONNECT_SWAPPED);
  /* A key that goes up while the focus is elsewhere is never reported. */
  g_signal_connect_object (focus, "leave", G_CALLBACK (sk_controls_release), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (contacts, "event", G_CALLBACK (on_area_event), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (field), keys);
  gtk_widget_add_controller (GTK_WIDGET (field), focus);
  gtk_widget_add_controller (area, contacts);
  return self;
}

static void
find_typists (SkControls *self)
{
  self->n_typists = 0;
  for (int set = 0; set < SK_N_KEY_SETS; set++)
    {
      int seat = find_seat (self, SK_DEVICE_KEYS, set);

      if (seat != SK_NO_SEAT && seat != get_mouse_seat (self))
        self->typists[self->n_typists++] = seat;
    }
}

void
sk_controls_set_seating (SkControls *self, const SkSeating *seating)
{
  self->seating = seating;
  find_typists (self);

  /* A seat that still holds something must say so again, and one that has let go must say that. */
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    if (seating == NULL || gather (self, seat) != SK_BUTTON_NONE)
      self->held[seat] = SK_BUTTON_NONE;
  update (self);
}

void
sk_controls_release (SkControls *self)
{
  g_array_set_size (self->presses, 0);
  g_array_set_size (self->touches, 0);
  self->clicked = SK_BUTTON_NONE;
  if (self->method == METHOD_MOUSE)
    set_method (self, METHOD_KEYS);
  update (self);
}

void
sk_controls_hold (SkControls *self, int gamepad, SkButtons buttons)
{
  self->gamepads[gamepad] = buttons;
  update (self);
}

void
sk_controls_steer (SkControls *self, const SkActionFrame *frame)
{
  if (self->method != METHOD_MOUSE || self->n_typists == 0)
    return;

  self->steered = SK_ACTION_FIELD_GET_CLASS (self->field)
                      ->steer (self->field, frame, get_mouse_seat (self), self->mouse);
  update (self);
}

gboolean
sk_controls_uses_touch (SkControls *self)
{
  return self->method == METHOD_TOUCH_CONTROLS && self->n_typists > 0;
}

void
sk_controls_draw (SkControls *self, SkDrawing *drawing)
{
  for (int typist = 0; sk_controls_uses_touch (self) && typist < self->n_typists; typist++)
    {
      SkTouchControls touch_controls = get_touch_controls (self, typist);

      sk_touch_controls_draw (&touch_controls, drawing, self->held[self->typists[typist]]);
    }
}
