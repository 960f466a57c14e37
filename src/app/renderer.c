/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/renderer.h"

#include <epoxy/gl.h>

static gboolean
has_hardware_gl (GdkDisplay *display)
{
  g_autoptr (GdkGLContext) context = gdk_display_create_gl_context (display, NULL);
  const char *name;
  gboolean is_hardware;

  if (context == NULL || !gdk_gl_context_realize (context, NULL))
    return FALSE;

  gdk_gl_context_make_current (context);
  name = (const char *) glGetString (GL_RENDERER);
  is_hardware = name != NULL && !g_regex_match_simple ("llvmpipe|softpipe|Software", name, 0, 0);
  gdk_gl_context_clear_current ();
  return is_hardware;
}

void
sk_renderer_choose (GdkDisplay *display)
{
  /* GTK asks the display first. Setting the variable would be unsafe, as threads already run. */
  if (g_getenv ("GSK_RENDERER") == NULL && !has_hardware_gl (display))
    g_object_set_data_full (G_OBJECT (display), "gsk-renderer", g_strdup ("cairo"), g_free);
}
