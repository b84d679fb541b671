package dev.docket.clinic.scratch;

import static java.util.Objects.requireNonNull;

import dev.docket.core.Decimal;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Packs messages and other values for a {@link SortedSpool}, to be read back in the same run. A
 * value that has no packed form stays in memory, and only its number is written. Threads may share
 * it.
 */
public final class SpoolCodec {
  private enum Kind {
    HELD,
    TEXT,
    INTEGER,
    LONG,
    DECIMAL,
    DATE,
    MESSAGE,
    LIST
  }

  private record Wording(Messages bundle, String code) {}

  private static final List<Kind> KINDS = List.of(Kind.values());

  private final Map<Object, Integer> numbers = new ConcurrentHashMap<>();
  private final Map<Integer, Object> held = new ConcurrentHashMap<>();

  /** Writes only a value's number. It suits a value that many records share, like a file's name. */
  public void writeHeld(Object value, ByteWriter out) {
    Integer number = numbers.get(value);
    out.count(number != null ? number : hold(value));
  }

  public <T> T readHeld(Class<T> type, ByteReader in) {
    return type.cast(requireNonNull(held.get(in.count())));
  }

  public void write(Message message, ByteWriter out) {
    writeHeld(new Wording(message.bundle(), message.code()), out);
    writeValues(message.arguments(), out);
  }

  public Message readMessage(ByteReader in) {
    Wording wording = readHeld(Wording.class, in);
    return new Message(wording.bundle(), wording.code(), in.list(this::readValue));
  }

  public void write(List<Message> messages, ByteWriter out) {
    out.count(messages.size());
    for (Message message : messages) {
      write(message, out);
    }
  }

  public List<Message> readMessages(ByteReader in) {
    return in.list(this::readMessage);
  }

  private synchronized int hold(Object value) {
    Integer number = numbers.get(value);
    if (number == null) {
      number = held.size();
      held.put(number, value);
      numbers.put(value, number);
    }
    return number;
  }

  private void writeValues(List<?> values, ByteWriter out) {
    out.count(values.size());
    for (Object value : values) {
      if (value instanceof String text) {
        out.choice(Kind.TEXT).text(text);
      } else if (value instanceof Integer number) {
        out.choice(Kind.INTEGER).signed(number);
      } else if (value instanceof Long number) {
        out.choice(Kind.LONG).signed(number);
      } else if (value instanceof Decimal number) {
        out.choice(Kind.DECIMAL).decimal(number);
      } else if (value instanceof LocalDate date) {
        out.choice(Kind.DATE).date(date);
      } else if (value instanceof Message message) {
        write(message, out.choice(Kind.MESSAGE));
      } else if (value instanceof List<?> list) {
        writeValues(list, out.choice(Kind.LIST));
      } else {
        writeHeld(value, out.choice(Kind.HELD));
      }
    }
  }

  private Object readValue(ByteReader in) {
    return switch (requireNonNull(in.choice(KINDS))) {
      case HELD -> readHeld(Object.class, in);
      case TEXT -> in.text();
      case INTEGER -> Integer.valueOf((int) in.signed());
      case LONG -> Long.valueOf(in.signed());
      case DECIMAL -> in.decimal();
      case DATE -> in.date();
      case MESSAGE -> readMessage(in);
      case LIST -> in.list(this::readValue);
    };
  }
}
