package dev.docket.clinic.shape.observations;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A FHIR reference, in a form that is the same however it was written.
 *
 * @param target {@code Patient/123}, a {@code urn:}, or an identifier as {@code system|value}
 * @param type the kind of resource that it points to; empty if it does not say
 * @param id what to call the patient if the run has no Patient resource for her
 * @param server the base of an absolute reference, without its scheme; else empty
 */
record Reference(String target, String type, String id, String server) {
  static final Reference NONE = new Reference("", "", "", "");

  private static final Pattern SEARCH = Pattern.compile("(?:.*/)?(\\w+)\\?identifier=([^&]*)");

  /**
   * Reads a Reference element.
   *
   * @param owner the resource that has it, in which its target may be contained
   */
  static Reference of(Json element, Json owner) {
    String text = element.text("reference");
    Reference found = text.isEmpty() ? ofIdentifier(element.get("identifier")) : parse(text);
    if (text.startsWith("#")) {
      // A contained resource's id is known only inside its owner, so only an identifier can join.
      found = NONE;
      for (Json contained : owner.list("contained")) {
        if (text.equals("#" + contained.text("id")) && !contained.list("identifier").isEmpty()) {
          found = ofIdentifier(contained.list("identifier").get(0));
        }
      }
    }
    String type = Json.first(found.type, element.text("type"));
    return new Reference(found.target, type, found.id, found.server);
  }

  static Reference ofIdentifier(Json identifier) {
    String value = identifier.text("value");
    return value.isEmpty()
        ? NONE
        : new Reference(identifier.text("system") + "|" + value, "", value, "");
  }

  /** Reads the text of a reference, or an entry's {@code fullUrl}. */
  static Reference parse(String text) {
    if (text.startsWith("urn:")) {
      String id = text.substring(text.lastIndexOf(':') + 1);
      return new Reference(text.toLowerCase(Locale.ROOT), "", id, "");
    }
    Matcher search = text.contains("?") ? SEARCH.matcher(text) : null;
    if (search != null && search.matches()) {
      String token = decoded(search.group(2));
      String id = token.substring(token.indexOf('|') + 1);
      return new Reference(token.contains("|") ? token : "|" + id, search.group(1), id, "");
    }
    String address = StringUtils.substringBefore(text, "/_history/");
    int idSlash = address.lastIndexOf('/');
    if (idSlash < 0) {
      return new Reference(address, "", address, "");
    }
    int typeSlash = address.lastIndexOf('/', idSlash - 1);
    String base = address.substring(0, Math.max(0, typeSlash));
    return new Reference(
        address.substring(typeSlash + 1),
        address.substring(typeSlash + 1, idSlash),
        address.substring(idSlash + 1),
        StringUtils.substringAfter(base, "://").toLowerCase(Locale.ROOT));
  }

  private static String decoded(String token) {
    try {
      return URLDecoder.decode(token, StandardCharsets.UTF_8);
    } catch (IllegalArgumentException strayPercentSign) {
      return token;
    }
  }

  /** Returns this reference as made in an entry. A relative one is to the entry's own server. */
  Reference from(Reference entry) {
    return server.isEmpty() && target.startsWith(type + "/")
        ? new Reference(target, type, id, entry.server)
        : this;
  }

  /** Tells whether it may point to a person, and not to a pregnancy or an encounter. */
  boolean mayBePerson() {
    return !target.isEmpty()
        && (type.isEmpty() || type.equals("Patient") || type.equals("RelatedPerson"));
  }
}
