package dev.docket.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One package's words, in every {@link Language}: the UTF-8 resources {@code messages.properties}
 * and {@code messages_pt_BR.properties} beside its classes. They are read when first needed.
 *
 * <p>In a pattern, {@code {0}} is the first argument as {@link Language#format} writes it, and
 * {@code {0|move|moves}} picks a word by whether that argument is 1. Nothing else is special.
 * MessageFormat is not used because it swallows apostrophes and loads locale data at start-up.
 */
public final class Messages {
  private static final int LONGEST_EXCERPT = 60;

  private final Class<?> anchor;
  private final String name;
  private final Map<Language, Properties> patterns = new ConcurrentHashMap<>();

  private Messages(Class<?> anchor, String name) {
    this.anchor = anchor;
    this.name = name;
  }

  /** Returns the messages of the package that holds {@code anchor}. */
  public static Messages of(Class<?> anchor) {
    return of(anchor, "messages");
  }

  /** Returns the messages in {@code NAME.properties} and its translations, beside a class. */
  public static Messages of(Class<?> anchor, String name) {
    return new Messages(anchor, name);
  }

  /** Shortens a user's text to what a message can quote. */
  public static String excerpt(String text) {
    return excerpt(text, LONGEST_EXCERPT);
  }

  /** Cuts a text to {@code limit} characters, and marks the cut. */
  public static String excerpt(String text, int limit) {
    if (text.length() <= limit) {
      return text;
    }
    boolean splitsPair = Character.isLowSurrogate(text.charAt(limit));
    return text.substring(0, splitsPair ? limit - 1 : limit) + "…";
  }

  public Message get(String code, Object... arguments) {
    return new Message(this, code, List.of(arguments));
  }

  /** Returns the fault of a wrong command or job, in the words of one of these messages. */
  public SetupException refusal(String code, Object... arguments) {
    return new SetupException(get(code, arguments));
  }

  /** Returns the message with this code, if the bundle has one. */
  public Optional<Message> find(String code) {
    return patterns(Language.EN).containsKey(code) ? Optional.of(get(code)) : Optional.empty();
  }

  String words(Message message, Language language) {
    String pattern = patterns(language).getProperty(message.code());
    if (pattern == null) {
      pattern = patterns(Language.EN).getProperty(message.code());
    }
    if (pattern == null) {
      throw new IllegalStateException(
          anchor.getPackageName() + "." + name + " has no message " + message.code());
    }
    StringBuilder words = new StringBuilder();
    for (int i = 0; i < pattern.length(); i++) {
      char c = pattern.charAt(i);
      if (c != '{' || i + 1 == pattern.length() || !Character.isDigit(pattern.charAt(i + 1))) {
        words.append(c);
        continue;
      }
      int end = pattern.indexOf('}', i);
      String[] parts = pattern.substring(i + 1, end).split("\\|", -1);
      String value = language.format(message.arguments().get(Integer.parseInt(parts[0])));
      words.append(parts.length == 1 ? value : parts[value.equals("1") ? 1 : 2]);
      i = end;
    }
    return words.toString();
  }

  private Properties patterns(Language language) {
    return patterns.computeIfAbsent(language, this::load);
  }

  private Properties load(Language language) {
    String suffix = language == Language.EN ? "" : "_" + language.tag().replace('-', '_');
    Properties loaded = new Properties();
    try (InputStream in = anchor.getResourceAsStream(name + suffix + ".properties")) {
      if (in != null) {
        loaded.load(new InputStreamReader(in, UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return loaded;
  }
}
