/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading a window through AT-SPI takes seven D-Bus calls for each widget, and a quarter of a
 * second of processor time in all. The harness preloads this, which puts the same questions to
 * GTK's own AT-SPI handlers from inside the app, and sends all the answers in one message. It only
 * reads. tests/project/test-harness.py checks that the bus gives the same answers.
 *
 * A widget's box is that of the last frame, and one that has just been shown has none. So a whole
 * tree is read at the end of a frame, when it is what a player sees, and the harness can also just
 * wait here for a frame. */

#include <dlfcn.h>
#include <gtk/gtk.h>

#define ROOT "/org/a11y/atspi/accessible/root"
#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define COMPONENT "org.a11y.atspi.Component"
#define WINDOW_COORDINATES 1
/* A window that nobody can see has no frames. */
#define LONGEST_FRAME_MILLISECONDS 2000

#define REAL(function) ((__typeof__ (function) *) dlsym (RTLD_NEXT, #function))

static const char interface_xml[] = "<node><interface name='games.skirmish.TreeReader'>"
                                    "  <method name='Read'>"
                                    "    <arg name='paths' type='as'/>"
                                    "    <arg name='with_children' type='b'/>"
                                    "    <arg name='coordinates' type='u'/>"
                                    "    <arg name='asks_contains' type='b'/>"
                                    "    <arg name='json' type='s' direction='out'/>"
                                    "  </method>"
                                    "  <method name='AwaitFrame'/>"
                                    "</interface></node>";

/* One interface of one object, as GTK has registered it. */
typedef struct
{
  char *key;
  GDBusInterfaceVTable vtable;
  gpointer user_data;
} Handler;

typedef struct
{
  GDBusConnection *connection;
  gboolean with_children;
  guint32 coordinates;
  gboolean asks_contains;
  GString *json;
} Reading;

/* A call that is answered once every window has had a frame. */
typedef struct
{
  GDBusMethodInvocation *invocation;
  guint timer;
} Pending;

/* GTK registers and answers on the main thread, and no other thread sees any but NULL here. */
static _Thread_local GHashTable *handlers_by_key;
static _Thread_local GHashTable *handlers_by_id;

/* The address of this stands for the invocation, in the calls that are made from here. */
static GVariant *answer;

static char *
make_key (const char *path, const char *interface)
{
  return g_strconcat (path, " ", interface, NULL);
}

static void
free_handler (gpointer data)
{
  Handler *handler = data;

  g_hash_table_remove (handlers_by_key, handler->key);
  g_free (handler->key);
  g_free (handler);
}

static const Handler *
find_handler (const char *path, const char *interface)
{
  g_autofree char *key = make_key (path, interface);

  return g_hash_table_lookup (handlers_by_key, key);
}

/* The method's first result, or NULL if the object has gone or lacks the interface. */
static GVariant *
call (const Reading *reading, const char *path, const char *interface, const char *method,
      GVariant *floating_arguments)
{
  g_autoptr (GVariant) arguments = g_variant_ref_sink (floating_arguments);
  g_autoptr (GVariant) results = NULL;
  const Handler *handler = find_handler (path, interface);

  if (handler == NULL)
    return NULL;
  handler->vtable.method_call (reading->connection, "", path, interface, method, arguments,
                               (GDBusMethodInvocation *) &answer, handler->user_data);
  results = g_steal_pointer (&answer);
  return results != NULL ? g_variant_get_child_value (results, 0) : NULL;
}

static GVariant *
ask (const Reading *reading, const char *path, const char *method)
{
  return call (reading, path, ACCESSIBLE, method, g_variant_new ("()"));
}

static GVariant *
get_property (const Reading *reading, const char *path, const char *name)
{
  const Handler *handler = find_handler (path, ACCESSIBLE);

  return g_variant_take_ref (handler->vtable.get_property (
      reading->connection, "", path, ACCESSIBLE, name, NULL, handler->user_data));
}

static void
write_string (GString *json, const char *text)
{
  g_string_append_c (json, '"');
  for (const char *c = text; *c != '\0'; c++)
    {
      if (*c == '"' || *c == '\\' || (guchar) *c < ' ')
        g_string_append_printf (json, "\\u%04x", (guint) *c);
      else
        g_string_append_c (json, *c);
    }
  g_string_append (json, "\",");
}

static void
close_array (GString *json)
{
  if (json->str[json->len - 1] == ',')
    g_string_truncate (json, json->len - 1);
  g_string_append (json, "],");
}

static gboolean
find_box_if_shown (const Reading *reading, const char *path, int box[4])
{
  g_autoptr (GVariant) contains = NULL;
  g_autoptr (GVariant) extents =
      call (reading, path, COMPONENT, "GetExtents", g_variant_new ("(u)", reading->coordinates));

  if (extents == NULL)
    return FALSE;
  g_variant_get (extents, "(iiii)", &box[0], &box[1], &box[2], &box[3]);
  if (box[2] <= 0 || box[3] <= 0)
    return FALSE;
  if (!reading->asks_contains)
    return TRUE;

  contains =
      call (reading, path, COMPONENT, "Contains",
            g_variant_new ("(iiu)", box[0] + box[2] / 2, box[1] + box[3] / 2, WINDOW_COORDINATES));
  return g_variant_get_boolean (contains);
}

static void
write_description (const Reading *reading, const char *path)
{
  g_autoptr (GVariant) role = ask (reading, path, "GetRoleName");
  g_autoptr (GVariant) name = get_property (reading, path, "Name");
  g_autoptr (GVariant) description = get_property (reading, path, "Description");
  g_autoptr (GVariant) state = ask (reading, path, "GetState");
  guint32 first_states;

  g_variant_get_child (state, 0, "u", &first_states);
  write_string (reading->json, g_variant_get_string (role, NULL));
  write_string (reading->json, g_variant_get_string (name, NULL));
  write_string (reading->json, g_variant_get_string (description, NULL));
  g_string_append_printf (reading->json, "%u,", first_states);
}

/* [path, box, role, name, description, states, number of children, [the shown children]] */
static void
write_if_shown (const Reading *reading, const char *path)
{
  g_autoptr (GVariant) children = NULL;
  GVariantIter iterator;
  const char *child;
  int box[4];

  if (!find_box_if_shown (reading, path, box))
    return;

  g_string_append_c (reading->json, '[');
  write_string (reading->json, path);
  g_string_append_printf (reading->json, "[%d,%d,%d,%d],", box[0], box[1], box[2], box[3]);
  write_description (reading, path);
  children = ask (reading, path, "GetChildren");
  g_string_append_printf (reading->json, "%zu,[", g_variant_iter_init (&iterator, children));
  while (reading->with_children && g_variant_iter_next (&iterator, "(&s&o)", NULL, &child))
    write_if_shown (reading, child);
  close_array (reading->json);
  close_array (reading->json);
}

static void
read_tree (GDBusMethodInvocation *invocation)
{
  GDBusConnection *connection = g_dbus_method_invocation_get_connection (invocation);
  GVariant *arguments = g_dbus_method_invocation_get_parameters (invocation);
  g_autoptr (GString) json = g_string_new ("[");
  g_autofree const char **paths = NULL;
  Reading reading = { .connection = connection, .json = json };

  g_variant_get (arguments, "(^a&sbub)", &paths, &reading.with_children, &reading.coordinates,
                 &reading.asks_contains);
  for (const char **path = paths; *path != NULL; path++)
    write_if_shown (&reading, *path);
  close_array (json);
  g_string_truncate (json, json->len - 1);
  g_dbus_method_invocation_return_value (invocation, g_variant_new ("(s)", json->str));
}

static void
reply (GDBusMethodInvocation *invocation)
{
  if (g_str_equal (g_dbus_method_invocation_get_method_name (invocation), "Read"))
    read_tree (invocation);
  else
    g_dbus_method_invocation_return_value (invocation, NULL);
}

static gboolean
reply_once (gpointer data)
{
  Pending *pending = data;

  g_clear_handle_id (&pending->timer, g_source_remove);
  if (pending->invocation != NULL)
    reply (g_steal_pointer (&pending->invocation));
  return G_SOURCE_REMOVE;
}

/* Before anything else can change a widget, but not while a window is being destroyed. */
static void
on_all_painted (gpointer pending, GObject *waiter)
{
  g_idle_add_full (G_PRIORITY_HIGH, reply_once, pending, g_free);
}

static void
on_painted (GdkFrameClock *clock, GObject *waiter)
{
  g_signal_handlers_disconnect_by_data (clock, waiter);
}

static void
release_waiter (gpointer waiter, GClosure *closure)
{
  g_object_unref (waiter);
}

/* Each window holds the waiter until it has had a frame, or is gone. */
static void
reply_after_frame (GDBusMethodInvocation *invocation)
{
  g_autoptr (GObject) waiter = g_object_new (G_TYPE_OBJECT, NULL);
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  Pending *pending = g_new (Pending, 1);

  pending->invocation = invocation;
  pending->timer =
      g_timeout_add_full (G_PRIORITY_LOW, LONGEST_FRAME_MILLISECONDS, reply_once, pending, NULL);
  g_object_weak_ref (waiter, on_all_painted, pending);
  for (const GList *link = windows; link != NULL; link = link->next)
    {
      GdkFrameClock *clock = gtk_widget_get_frame_clock (link->data);

      if (!gtk_widget_get_mapped (link->data))
        continue;
      g_signal_connect_data (clock, "after-paint", G_CALLBACK (on_painted), g_object_ref (waiter),
                             release_waiter, G_CONNECT_DEFAULT);
      gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    }
}

static void
on_call (GDBusConnection *connection, const char *sender, const char *object, const char *interface,
         const char *method, GVariant *arguments, GDBusMethodInvocation *invocation,
         gpointer user_data)
{
  gboolean needs_frame = TRUE;

  if (g_str_equal (method, "Read"))
    g_variant_get_child (arguments, 1, "b", &needs_frame);
  if (needs_frame)
    reply_after_frame (invocation);
  else
    reply (invocation);
}

static void
export_reader (GDBusConnection *connection)
{
  static const GDBusInterfaceVTable vtable = { .method_call = on_call };
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (interface_xml, NULL);

  handlers_by_key = g_hash_table_new (g_str_hash, g_str_equal);
  handlers_by_id = g_hash_table_new_full (NULL, NULL, NULL, free_handler);
  g_dbus_connection_register_object (connection, ROOT, node->interfaces[0], &vtable, NULL, NULL,
                                     NULL);
}

guint
g_dbus_connection_register_object (GDBusConnection *connection, const char *path,
                                   GDBusInterfaceInfo *interface,
                                   const GDBusInterfaceVTable *vtable, gpointer user_data,
                                   GDestroyNotify free_user_data, GError **error)
{
  guint id = REAL (g_dbus_connection_register_object) (connection, path, interface, vtable,
                                                       user_data, free_user_data, error);
  Handler *handler;

  if (id == 0
      || (!g_str_equal (interface->name, ACCESSIBLE) && !g_str_equal (interface->name, COMPONENT)))
    return id;
  if (handlers_by_key == NULL)
    export_reader (connection);

  handler = g_new (Handler, 1);
  *handler = (Handler){ make_key (path, interface->name), *vtable, user_data };
  g_hash_table_replace (handlers_by_id, GUINT_TO_POINTER (id), handler);
  g_hash_table_replace (handlers_by_key, handler->key, handler);
  return id;
}

gboolean
g_dbus_connection_unregister_object (GDBusConnection *connection, guint id)
{
  if (handlers_by_id != NULL)
    g_hash_table_remove (handlers_by_id, GUINT_TO_POINTER (id));
  return REAL (g_dbus_connection_unregister_object) (connection, id);
}

void
g_dbus_method_invocation_return_value (GDBusMethodInvocation *invocation, GVariant *results)
{
  if (invocation == (GDBusMethodInvocation *) &answer)
    answer = g_variant_ref_sink (results);
  else
    REAL (g_dbus_method_invocation_return_value) (invocation, results);
}
