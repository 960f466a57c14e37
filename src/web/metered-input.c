/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "web/metered-input.h"

#include "host/quota.h"

#include <sys/socket.h>

/* A read costs one, and one more for each full BYTES_PER_COST. This is well above the host's own
 * limit on messages, which tells the client what it did wrong. */
#define BYTES_PER_COST 256
#define COST_PER_SECOND 2000
#define COST_IN_A_BURST 10000

struct _SkMeteredInput
{
  GInputStream parent_instance;

  GSocket *socket;
  gsize allowance;
  SkRateLimiter limiter;
  gboolean has_had_turn;
};

static void sk_metered_input_pollable_init (GPollableInputStreamInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SkMeteredInput, sk_metered_input, G_TYPE_INPUT_STREAM,
                               G_IMPLEMENT_INTERFACE (G_TYPE_POLLABLE_INPUT_STREAM,
                                                      sk_metered_input_pollable_init))

static gssize
fail (GError **error, GIOErrorEnum code, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, code, message);
  return -1;
}

static gssize
sk_metered_input_read (GInputStream *stream, void *buffer, gsize count, GCancellable *cancellable,
                       GError **error)
{
  SkMeteredInput *self = SK_METERED_INPUT (stream);
  gssize size;

  if (self->has_had_turn)
    {
      self->has_had_turn = FALSE;
      return fail (error, G_IO_ERROR_WOULD_BLOCK, "It is another client's turn");
    }
  if (self->allowance == 0)
    return fail (error, G_IO_ERROR_MESSAGE_TOO_LARGE, "The client sends too much");

  size = g_socket_receive_with_blocking (self->socket, buffer, MIN (count, self->allowance), FALSE,
                                         cancellable, error);
  if (size <= 0)
    return size;
  if (!sk_rate_limiter_take (&self->limiter, 1 + (int) (size / BYTES_PER_COST), COST_PER_SECOND,
                             COST_IN_A_BURST))
    return fail (error, G_IO_ERROR_MESSAGE_TOO_LARGE, "The client sends too fast");
  self->allowance -= size;
  self->has_had_turn = TRUE;
  return size;
}

/* GIO may call this on a thread of its own, so it leaves the GSocket alone. */
static gboolean
sk_metered_input_close (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  shutdown (g_socket_get_fd (SK_METERED_INPUT (stream)->socket), SHUT_RDWR);
  return TRUE;
}

static gboolean
sk_metered_input_is_readable (GPollableInputStream *stream)
{
  return g_socket_condition_check (SK_METERED_INPUT (stream)->socket, G_IO_IN) != 0;
}

static GSource *
sk_metered_input_create_source (GPollableInputStream *stream, GCancellable *cancellable)
{
  g_autoptr (GSource) readable =
      g_socket_create_source (SK_METERED_INPUT (stream)->socket, G_IO_IN, NULL);

  return g_pollable_source_new_full (stream, readable, cancellable);
}

static void
sk_metered_input_finalize (GObject *object)
{
  g_object_unref (SK_METERED_INPUT (object)->socket);
  G_OBJECT_CLASS (sk_metered_input_parent_class)->finalize (object);
}

static void
sk_metered_input_pollable_init (GPollableInputStreamInterface *interface)
{
  interface->is_readable = sk_metered_input_is_readable;
  interface->create_source = sk_metered_input_create_source;
}

static void
sk_metered_input_class_init (SkMeteredInputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_metered_input_finalize;
  G_INPUT_STREAM_CLASS (klass)->read_fn = sk_metered_input_read;
  G_INPUT_STREAM_CLASS (klass)->close_fn = sk_metered_input_close;
}

static void
sk_metered_input_init (SkMeteredInput *self)
{
}

SkMeteredInput *
sk_metered_input_new (GSocket *socket, gsize allowance)
{
  SkMeteredInput *self = g_object_new (SK_TYPE_METERED_INPUT, NULL);

  self->socket = g_object_ref (socket);
  self->allowance = allowance;
  return self;
}

void
sk_metered_input_allow (SkMeteredInput *self, gsize allowance)
{
  self->allowance = allowance;
}
