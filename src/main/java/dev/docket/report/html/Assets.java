package dev.docket.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Collection;

/** The style sheet and the script of a page: the shell's, then those of the views that drew. */
public record Assets(String style, String script) {

  static Assets of(Collection<View> views) {
    StringBuilder style = new StringBuilder(read(Assets.class, "page.css"));
    StringBuilder script = new StringBuilder(read(Assets.class, "page.js"));
    for (View view : views) {
      style.append(read(view.getClass(), "view.css"));
      script.append(read(view.getClass(), "view.js"));
    }
    return new Assets(style.toString(), script.toString());
  }

  /** Returns a content security policy that lets this script run, and nothing load. */
  public String policy() {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8));
      return "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-"
          + Base64.getEncoder().encodeToString(digest)
          + "'";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }

  /** Reads a resource as a browser will see it in the page, or the script's digest would differ. */
  private static String read(Class<?> beside, String name) {
    try (InputStream in = beside.getResourceAsStream(name)) {
      return in == null
          ? ""
          : Html.unindented(new String(in.readAllBytes(), UTF_8).replace("\r", ""));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
