package dev.docket.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URL;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** The style sheet and the script of a page: the page's own, then those of its views. */
public record PageAssets(String style, String script) {

  /** Each may use what those before it define. */
  private static final List<String> SCRIPTS =
      List.of("search.js", "tables.js", "paper.js", "lists.js");

  /** Adds the {@code view.css} and {@code view.js} that lie beside each of these classes. */
  public static PageAssets of(Collection<Class<?>> views) {
    StringBuilder style = new StringBuilder(read(PageAssets.class, "page.css"));
    StringBuilder script = new StringBuilder();
    for (String part : SCRIPTS) {
      script.append(read(PageAssets.class, part));
    }
    for (Class<?> view : views) {
      style.append(read(view, "view.css"));
      script.append(read(view, "view.js"));
    }
    return new PageAssets(style.toString(), script.toString());
  }

  /** Returns a content security policy that lets this script run, and nothing load. */
  public String policy() {
    return "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-"
        + Base64.getEncoder().encodeToString(DigestUtils.sha256(script))
        + "'";
  }

  /** Reads a resource as a browser will see it in the page, or the script's digest would differ. */
  private static String read(Class<?> beside, String name) {
    URL resource = beside.getResource(name);
    String text = resource == null ? "" : Uncheck.get(() -> IOUtils.toString(resource, UTF_8));
    return Html.unindented(text.replace("\r", ""));
  }
}
