package dev.docket.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.html.HtmlContent;
import gg.jte.html.HtmlTemplateOutput;
import gg.jte.output.StringOutput;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Finished markup. Only a template makes it, so every value in it has been escaped. */
public final class Html implements HtmlContent {
  public static final Html EMPTY = new Html("");

  private final String markup;

  private Html(String markup) {
    this.markup = markup;
  }

  /** Renders a template of {@code src/main/jte}, with its parameters by name. */
  public static Html of(String template, Map<String, Object> parameters) {
    StringOutput out = new StringOutput(1024);
    Templates.ENGINE.render(template + ".jte", parameters, out);
    return new Html(unindented(out.toString()));
  }

  public static Html join(List<Html> parts) {
    return new Html(parts.stream().map(part -> part.markup).collect(Collectors.joining()));
  }

  /** Returns a sentence that stands where a drawing would. */
  public static Html note(String text) {
    return of("page/note", Map.of("text", text));
  }

  public boolean isEmpty() {
    return markup.isEmpty();
  }

  public byte[] utf8() {
    return markup.getBytes(UTF_8);
  }

  @Override
  public void writeTo(HtmlTemplateOutput output) {
    output.writeContent(markup);
  }

  /** Drops indentation and blank lines, which would be a third of a page of short rows. */
  static String unindented(String text) {
    StringBuilder kept = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); ) {
      if (text.charAt(at) == ' ' || text.charAt(at) == '\n') {
        at++;
      } else {
        int end = text.indexOf('\n', at) + 1;
        end = end == 0 ? text.length() : end;
        kept.append(text.substring(at, end));
        at = end;
      }
    }
    return kept.toString();
  }

  /** Holds the engine apart, so that it loads only when a page is written. */
  private static final class Templates {
    static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);
  }
}
