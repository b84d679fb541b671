package dev.docket.pens;

import dev.docket.core.Message;
import dev.docket.core.Messages;
import java.util.List;

/** This package's messages. */
final class PenMessages {
  static final Messages BUNDLE = Messages.of(PenMessages.class);

  private PenMessages() {}

  static Message get(String code, Object... arguments) {
    return BUNDLE.get(code, arguments);
  }

  /**
   * Joins the first few of some items by semicolons, since an item may hold a comma, and counts the
   * rest.
   *
   * @param items at least one
   */
  static Object firstOf(List<?> items, int most) {
    Object joined = items.get(0);
    for (int i = 1; i < Math.min(items.size(), most); i++) {
      joined = get("semicolon", joined, items.get(i));
    }
    return items.size() <= most ? joined : get("semicolon", joined, more(items.size() - most));
  }

  static Message more(long count) {
    return get("and-more", count);
  }
}
