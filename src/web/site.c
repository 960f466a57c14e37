/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "web/site.h"

#include "protocol/phones.h"
#include "web/web-resources.h"

#define PAGE_FOLDER "/games/skirmish/web/page"
#define TEXT_FOLDER "/games/skirmish/web/text"

struct SkSite
{
  /* From a path to a File. Texts are under their language, which is no path. */
  GHashTable *files;
};

typedef struct
{
  const char *type;
  GBytes *plain;
  /* Made when first asked for. */
  GBytes *zipped;
} File;

static const struct
{
  const char *suffix;
  const char *type;
} types[] = {
  { ".html", "text/html; charset=utf-8" },
  { ".css", "text/css; charset=utf-8" },
  { ".js", "text/javascript; charset=utf-8" },
  { ".json", "application/json" },
  { ".svg", "image/svg+xml" },
  { ".webp", "image/webp" },
};

static void
file_free (gpointer data)
{
  File *file = data;

  g_bytes_unref (file->plain);
  g_clear_pointer (&file->zipped, g_bytes_unref);
  g_free (file);
}

static void
add_file (SkSite *self, const char *path, GBytes *contents)
{
  File *file = g_new0 (File, 1);

  file->type = "application/octet-stream";
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_str_has_suffix (path, types[i].suffix))
      file->type = types[i].type;
  file->plain = contents;
  g_hash_table_insert (self->files, g_strdup (path), file);
}

static void
add_folder (SkSite *self, const char *folder, const char *prefix)
{
  GResource *resource = sk_web_get_resource ();
  g_auto (GStrv) names = g_resource_enumerate_children (resource, folder, 0, NULL);

  for (char **name = names; name != NULL && *name != NULL; name++)
    {
      g_autofree char *source = g_build_path ("/", folder, *name, NULL);
      g_autofree char *path = g_strconcat (prefix, *name, NULL);

      if (g_str_has_suffix (*name, "/"))
        add_folder (self, source, path);
      else
        add_file (self, path, g_resource_lookup_data (resource, source, 0, NULL));
    }
}

SkSite *
sk_site_new (const SkGame *const *games)
{
  SkSite *self = g_new (SkSite, 1);
  char *description = sk_phones_describe_games (games);

  self->files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, file_free);
  add_folder (self, PAGE_FOLDER, "/");
  add_folder (self, TEXT_FOLDER, "");
  add_file (self, "/games.json", g_bytes_new_take (description, strlen (description)));
  return self;
}

void
sk_site_free (SkSite *self)
{
  g_hash_table_unref (self->files);
  g_free (self);
}

/* Any other name may be a stranger's, who has pointed it here to get past the browser's rules. */
static gboolean
is_own_name (const char *name)
{
  g_autofree char *on_network = g_strconcat (g_get_host_name (), ".local", NULL);

  return g_hostname_is_ip_address (name) || g_ascii_strcasecmp (name, "localhost") == 0
         || g_ascii_strcasecmp (name, g_get_host_name ()) == 0
         || g_ascii_strcasecmp (name, on_network) == 0;
}

/* The alphabet also keeps the header fit to be quoted in the policy. */
static gboolean
is_own_host (const char *host)
{
  g_autoptr (GSocketConnectable) address = NULL;

  if (host == NULL || host[strspn (host, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ".-:[]")] != '\0')
    return FALSE;
  address = g_network_address_parse (host, 0, NULL);
  return address != NULL
         && is_own_name (g_network_address_get_hostname (G_NETWORK_ADDRESS (address)));
}

/* Only a browser sends an origin, and only a browser needs to be kept from acting for others. */
static gboolean
is_own_origin (const char *origin, const char *host)
{
  g_autofree char *own = g_strconcat ("http://", host, NULL);

  return origin == NULL || g_ascii_strcasecmp (origin, own) == 0;
}

static void
refuse (SoupServerMessage *request, SoupStatus status)
{
  const char *phrase = soup_status_get_phrase (status);

  soup_server_message_set_status (request, status, NULL);
  soup_server_message_set_response (request, "text/plain", SOUP_MEMORY_STATIC, phrase,
                                    strlen (phrase));
  soup_message_headers_replace (soup_server_message_get_response_headers (request), "Connection",
                                "close");
}

void
sk_site_check_request (SoupServerMessage *request)
{
  SoupMessageHeaders *headers = soup_server_message_get_request_headers (request);
  const char *method = soup_server_message_get_method (request);
  const char *host = soup_message_headers_get_list (headers, "Host");

  if (!is_own_host (host)
      || !is_own_origin (soup_message_headers_get_list (headers, "Origin"), host))
    refuse (request, SOUP_STATUS_FORBIDDEN);
  else if (method != SOUP_METHOD_GET && method != SOUP_METHOD_HEAD)
    refuse (request, SOUP_STATUS_METHOD_NOT_ALLOWED);
  /* libsoup would build as many overlapping parts as it is asked for. */
  soup_message_headers_remove (headers, "Range");
}

static File *
find_text (SkSite *self, SoupMessageHeaders *headers)
{
  const char *accepted = soup_message_headers_get_list (headers, "Accept-Language");
  GSList *languages = accepted != NULL ? soup_header_parse_quality_list (accepted, NULL) : NULL;
  File *file = NULL;

  for (const GSList *item = languages; item != NULL && file == NULL; item = item->next)
    {
      g_autofree char *language = g_ascii_strdown (item->data, (gssize) strcspn (item->data, "-/"));
      g_autofree char *name = g_strconcat (language, ".json", NULL);

      file = g_hash_table_lookup (self->files, name);
    }
  soup_header_free_list (languages);
  return file != NULL ? file : g_hash_table_lookup (self->files, "en.json");
}

static GBytes *
zip (GBytes *plain)
{
  g_autoptr (GZlibCompressor) compressor = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 9);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream =
      g_converter_output_stream_new (memory, G_CONVERTER (compressor));

  g_output_stream_write_all (stream, g_bytes_get_data (plain, NULL), g_bytes_get_size (plain), NULL,
                             NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

/* Safari before 16 does not count a WebSocket to the same host as 'self'. */
static void
set_policy (SoupMessageHeaders *headers, const char *host)
{
  g_autofree char *policy = g_strdup_printf (
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
      "connect-src 'self'%s%s; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
      "require-trusted-types-for 'script'",
      *host != '[' ? " ws://" : "", *host != '[' ? host : "");

  soup_message_headers_replace (headers, "Content-Security-Policy", policy);
  soup_message_headers_replace (headers, "X-Content-Type-Options", "nosniff");
  soup_message_headers_replace (headers, "Referrer-Policy", "no-referrer");
  soup_message_headers_replace (headers, "Cross-Origin-Resource-Policy", "same-origin");
}

static void
send_file (SoupServerMessage *request, File *file)
{
  SoupMessageHeaders *asked = soup_server_message_get_request_headers (request);
  SoupMessageHeaders *headers = soup_server_message_get_response_headers (request);
  gboolean zips = soup_message_headers_header_contains (asked, "Accept-Encoding", "gzip")
                  && !g_str_equal (file->type, "image/webp");

  if (zips && file->zipped == NULL)
    file->zipped = zip (file->plain);
  if (zips)
    soup_message_headers_replace (headers, "Content-Encoding", "gzip");
  set_policy (headers, soup_message_headers_get_one (asked, "Host"));
  soup_message_headers_replace (headers, "Content-Type", file->type);
  soup_message_headers_replace (headers, "Cache-Control", "no-cache");
  soup_message_headers_replace (headers, "Connection", "close");
  soup_message_body_append_bytes (soup_server_message_get_response_body (request),
                                  zips ? file->zipped : file->plain);
  soup_server_message_set_status (request, SOUP_STATUS_OK, NULL);
}

void
sk_site_answer (SkSite *self, SoupServerMessage *request, const char *path)
{
  File *file = NULL;

  if (g_str_equal (path, "/text.json"))
    file = find_text (self, soup_server_message_get_request_headers (request));
  else if (*path == '/')
    file = g_hash_table_lookup (self->files, path[1] == '\0' ? "/index.html" : path);

  if (file != NULL)
    send_file (request, file);
  else
    refuse (request, SOUP_STATUS_NOT_FOUND);
}
