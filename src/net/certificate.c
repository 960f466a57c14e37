/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/certificate.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <gnutls/x509.h>
#include <sys/file.h>
#include <unistd.h>

#define SUBJECT_PREFIX "Skirmish "
#define IDENTITY_DIGITS 32
#define FINGERPRINT_GROUPS 5
/* PEM allows text before its first block. */
#define FILE_HEADING "Skirmish host key, format 1. Keep this file private.\n"

static char *
make_subject (void)
{
  g_autofree char *random = g_uuid_string_random ();
  g_autofree char *digits = g_compute_checksum_for_string (G_CHECKSUM_SHA256, random, -1);

  return g_strdup_printf (SUBJECT_PREFIX "%.*s", IDENTITY_DIGITS, digits);
}

/* It is valid from 1970 with no end, because the clocks at a party cannot be trusted. */
static gboolean
sign (gnutls_x509_crt_t certificate, gnutls_x509_privkey_t key)
{
  g_autofree char *subject = make_subject ();
  const guchar serial = 1;

  return gnutls_x509_privkey_generate (key, GNUTLS_PK_ECDSA,
                                       GNUTLS_CURVE_TO_BITS (GNUTLS_ECC_CURVE_SECP256R1), 0)
             >= 0
         && gnutls_x509_crt_set_version (certificate, 3) >= 0
         && gnutls_x509_crt_set_serial (certificate, &serial, sizeof serial) >= 0
         && gnutls_x509_crt_set_activation_time (certificate, 0) >= 0
         && gnutls_x509_crt_set_expiration_time (certificate, (time_t) -1) >= 0
         && gnutls_x509_crt_set_dn_by_oid (certificate, GNUTLS_OID_X520_COMMON_NAME, 0, subject,
                                           strlen (subject))
                >= 0
         && gnutls_x509_crt_set_key (certificate, key) >= 0
         && gnutls_x509_crt_sign2 (certificate, certificate, key, GNUTLS_DIG_SHA256, 0) >= 0;
}

static char *
make_pem (GError **error)
{
  gnutls_x509_crt_t certificate = NULL;
  gnutls_x509_privkey_t key = NULL;
  gnutls_datum_t public_part = { 0 };
  gnutls_datum_t private_part = { 0 };
  char *pem = NULL;

  if (gnutls_x509_crt_init (&certificate) >= 0 && gnutls_x509_privkey_init (&key) >= 0
      && sign (certificate, key)
      && gnutls_x509_crt_export2 (certificate, GNUTLS_X509_FMT_PEM, &public_part) >= 0
      && gnutls_x509_privkey_export2_pkcs8 (key, GNUTLS_X509_FMT_PEM, NULL, GNUTLS_PKCS_PLAIN,
                                            &private_part)
             >= 0)
    pem = g_strdup_printf (FILE_HEADING "%.*s%.*s", (int) public_part.size, public_part.data,
                           (int) private_part.size, private_part.data);
  else
    g_set_error_literal (error, G_TLS_ERROR, G_TLS_ERROR_MISC, _ ("GnuTLS could not make a key."));

  gnutls_free (public_part.data);
  gnutls_free (private_part.data);
  gnutls_x509_privkey_deinit (key);
  gnutls_x509_crt_deinit (certificate);
  return pem;
}

static gboolean
write_durably (int descriptor, const char *text)
{
  while (*text != '\0')
    {
      gssize length = write (descriptor, text, strlen (text));

      if (length < 0 && errno != EINTR)
        return FALSE;
      text += MAX (length, 0);
    }
  return fsync (descriptor) == 0;
}

/* The file appears whole or not at all, and if two race, both go on with the first one's, which
 * g_file_set_contents() cannot promise. Returns 0, or the errno of the failure. */
static int
write_new_file (const char *path, const char *contents)
{
  g_autofree char *draft = g_strconcat (path, ".unfinished-XXXXXX", NULL);
  int descriptor = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, 0600);
  int failure = 0;

  if (descriptor < 0)
    return errno;

  if (!write_durably (descriptor, contents)
      || (renameat2 (AT_FDCWD, draft, AT_FDCWD, path, RENAME_NOREPLACE) != 0 && errno != EEXIST
          && link (draft, path) != 0 && errno != EEXIST))
    failure = errno;
  close (descriptor);
  g_unlink (draft);
  return failure;
}

/* A window that starts deletes unfinished files, unless their folder is locked. */
static int
create_file (const char *path, const char *contents)
{
  g_autofree char *directory = g_path_get_dirname (path);
  int lock;
  int failure;

  if (g_mkdir_with_parents (directory, 0700) != 0)
    return errno;
  lock = open (directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (lock < 0)
    return errno;

  flock (lock, LOCK_SH);
  failure = write_new_file (path, contents);
  close (lock);
  return failure;
}

static GTlsCertificate *
read_file (const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GTlsCertificate) certificate = g_tls_certificate_new_from_files (path, path, &cause);
  g_autofree char *identity =
      certificate != NULL ? sk_certificate_dup_identity (certificate) : NULL;
  g_autofree char *shown_path = g_filename_display_name (path);

  if (identity != NULL)
    return g_steal_pointer (&certificate);
  g_set_error (
      error, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE,
      _ ("The host’s key in %s cannot be read (%s). Move that file away to get a new one."),
      shown_path, cause != NULL ? cause->message : _ ("it names no host"));
  return NULL;
}

static char *
explain_unsaved (const char *path, int failure)
{
  g_autofree char *directory = g_path_get_dirname (path);
  g_autofree char *shown_directory = g_filename_display_name (directory);

  return g_strdup_printf (
      _ ("This host’s identity is not kept, because it could not be saved in %s "
         "(%s). Next time, players will see a new host with another "
         "fingerprint."),
      shown_directory, g_strerror (failure));
}

GTlsCertificate *
sk_certificate_load (const char *path, char **warning, GError **error)
{
  g_autofree char *pem = NULL;
  int failure;

  if (!g_tls_backend_supports_tls (g_tls_backend_get_default ()))
    {
      g_set_error_literal (error, G_TLS_ERROR, G_TLS_ERROR_UNAVAILABLE,
                           _ ("Encryption is not available. Install glib-networking."));
      return NULL;
    }
  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return read_file (path, error);

  pem = make_pem (error);
  if (pem == NULL)
    return NULL;
  failure = create_file (path, pem);
  if (failure == 0)
    return read_file (path, error);
  *warning = explain_unsaved (path, failure);
  return g_tls_certificate_new_from_pem (pem, -1, error);
}

char *
sk_certificate_dup_identity (GTlsCertificate *certificate)
{
  g_autofree char *subject = g_tls_certificate_get_subject_name (certificate);
  const char *digits;

  if (subject == NULL || !g_str_has_prefix (subject, "CN=" SUBJECT_PREFIX))
    return NULL;
  digits = subject + strlen ("CN=" SUBJECT_PREFIX);
  if (strlen (digits) != IDENTITY_DIGITS || strspn (digits, "0123456789abcdef") != IDENTITY_DIGITS)
    return NULL;
  return g_strdup (digits);
}

char *
sk_certificate_dup_digest (GTlsCertificate *certificate)
{
  g_autoptr (GByteArray) encoded = NULL;

  g_object_get (certificate, "certificate", &encoded, NULL);
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, encoded->data, encoded->len);
}

char *
sk_certificate_dup_fingerprint (GTlsCertificate *certificate)
{
  g_autofree char *digest = sk_certificate_dup_digest (certificate);
  GString *groups = g_string_new (NULL);

  for (gsize i = 0; i < FINGERPRINT_GROUPS; i++)
    g_string_append_printf (groups, "%s%.4s", i > 0 ? " " : "", digest + 4 * i);
  return g_string_free (g_string_ascii_up (groups), FALSE);
}
