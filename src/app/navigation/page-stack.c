/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/navigation/page-stack.h"

#include "core/object.h"

struct _SkPageStack
{
  AdwBin parent_instance;

  GtkStack *stack;
  /* From the bottom. The GtkStack owns them. */
  GPtrArray *pages;
};

enum
{
  PROP_VISIBLE_PAGE = 1,
  N_PROPERTIES,
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE (SkPageStack, sk_page_stack, ADW_TYPE_BIN)

static void
sk_page_stack_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_object (value, sk_page_stack_get_visible_page (SK_PAGE_STACK (object)));
}

static void
sk_page_stack_dispose (GObject *object)
{
  g_ptr_array_set_size (SK_PAGE_STACK (object)->pages, 0);
  G_OBJECT_CLASS (sk_page_stack_parent_class)->dispose (object);
}

static void
sk_page_stack_finalize (GObject *object)
{
  g_ptr_array_unref (SK_PAGE_STACK (object)->pages);
  G_OBJECT_CLASS (sk_page_stack_parent_class)->finalize (object);
}

static void
sk_page_stack_class_init (SkPageStackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sk_page_stack_get_property;
  object_class->dispose = sk_page_stack_dispose;
  object_class->finalize = sk_page_stack_finalize;

  properties[PROP_VISIBLE_PAGE] =
      g_param_spec_object ("visible-page", NULL, NULL, SK_TYPE_PAGE, SK_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
sk_page_stack_init (SkPageStack *self)
{
  self->pages = g_ptr_array_new ();
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}

/* The pages that have gone are taken out last, or the one beneath would be shown for a moment. */
static void
show_top (SkPageStack *self)
{
  GtkWidget *next = gtk_widget_get_first_child (GTK_WIDGET (self->stack));

  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (sk_page_stack_get_visible_page (self)));
  while (next != NULL)
    {
      GtkWidget *child = next;

      next = gtk_widget_get_next_sibling (child);
      if (!g_ptr_array_find (self->pages, child, NULL))
        gtk_stack_remove (self->stack, child);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VISIBLE_PAGE]);
}

static void
add (SkPageStack *self, SkPage *page)
{
  g_ptr_array_add (self->pages, page);
  gtk_stack_add_child (self->stack, GTK_WIDGET (page));
}

void
sk_page_stack_push (SkPageStack *self, SkPage *page)
{
  if (self->pages->len > 0)
    sk_page_interrupt (sk_page_stack_get_visible_page (self));
  add (self, page);
  show_top (self);
}

void
sk_page_stack_replace_above (SkPageStack *self, SkPage *base, SkPage *page)
{
  /* Each is off the stack before it is left, so that nothing which follows from that finds it. It
   * may take @base away too. */
  while (self->pages->len > 1 && sk_page_stack_get_visible_page (self) != base)
    {
      g_autoptr (SkPage) top =
          g_object_ref (g_ptr_array_steal_index (self->pages, self->pages->len - 1));

      sk_page_leave (top);
    }

  if (page != NULL)
    add (self, page);
  show_top (self);
}

void
sk_page_stack_pop (SkPageStack *self)
{
  if (self->pages->len > 1)
    sk_page_stack_replace_above (self, self->pages->pdata[self->pages->len - 2], NULL);
}

void
sk_page_stack_remove (SkPageStack *self, SkPage *page)
{
  if (g_ptr_array_remove (self->pages, page))
    show_top (self);
}

guint
sk_page_stack_get_depth (SkPageStack *self)
{
  return self->pages->len;
}

SkPage *
sk_page_stack_get_page (SkPageStack *self, guint index)
{
  return self->pages->pdata[index];
}

SkPage *
sk_page_stack_get_visible_page (SkPageStack *self)
{
  return self->pages->len > 0 ? self->pages->pdata[self->pages->len - 1] : NULL;
}

SkPage *
sk_page_stack_find (SkPageStack *self, GType type)
{
  for (guint i = self->pages->len; i > 0; i--)
    if (G_TYPE_CHECK_INSTANCE_TYPE (self->pages->pdata[i - 1], type))
      return self->pages->pdata[i - 1];
  return NULL;
}

gboolean
sk_page_stack_is_busy (SkPageStack *self)
{
  for (guint i = 0; i < self->pages->len; i++)
    if (sk_page_is_busy (self->pages->pdata[i]))
      return TRUE;
  return FALSE;
}

void
sk_page_stack_focus (SkPageStack *self)
{
  GtkWidget *page = GTK_WIDGET (sk_page_stack_get_visible_page (self));

  if (gtk_widget_grab_focus (page))
    return;
  gtk_root_set_focus (gtk_widget_get_root (page), NULL);
  gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}
