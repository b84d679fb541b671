package dev.docket.input.xlsx;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import dev.docket.input.rows.Limits;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/**
 * Reads one XML file of a workbook, element by element. Names are taken without their namespace,
 * which is all that tells Strict workbooks from ordinary ones.
 */
final class XmlPart implements Closeable {
  /** A character that XML cannot hold, as {@code _x000D_} is a return. */
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final InputStream in;
  private final XMLStreamReader xml;

  XmlPart(InputStream in) throws XMLStreamException {
    XMLInputFactory factory = new InputFactoryImpl();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    this.in = in;
    this.xml = factory.createXMLStreamReader(in);
  }

  /**
   * Moves to the start of the next element, at any depth, and returns its name. It returns null
   * instead at the end of the element named {@code within}, or of the file.
   */
  @Nullable String next(String within) throws XMLStreamException {
    while (xml.hasNext()) {
      int event = xml.next();
      if (event == XMLStreamConstants.START_ELEMENT) {
        return xml.getLocalName();
      } else if (event == XMLStreamConstants.END_ELEMENT && xml.getLocalName().equals(within)) {
        break;
      }
    }
    return null;
  }

  /** Moves to the next element of this name, and tells whether there is one. */
  boolean find(String name, String within) throws XMLStreamException {
    String found;
    do {
      found = next(within);
    } while (found != null && !found.equals(name));
    return found != null;
  }

  /** Returns an attribute of the element just started; empty if it has none. */
  String attribute(String name) {
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      if (xml.getAttributeLocalName(i).equals(name)) {
        return xml.getAttributeValue(i);
      }
    }
    return "";
  }

  /** Returns an attribute that counts repeats or spans; 1 if the element has none. */
  int count(String name) throws XMLStreamException {
    String stated = attribute(name);
    int count = stated.isEmpty() ? 1 : Integer.parseInt(stated);
    if (count < 0) {
      throw new XMLStreamException(name + " is negative");
    }
    return count;
  }

  /** Tells whether an attribute of this name, in any namespace, has this value. */
  boolean has(String name, String value) {
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      if (xml.getAttributeLocalName(i).equals(name) && xml.getAttributeValue(i).equals(value)) {
        return true;
      }
    }
    return false;
  }

  /** Moves past the end of the element just started. */
  void skip() throws XMLStreamException {
    ((XMLStreamReader2) xml).skipElement();
  }

  /** Reads the OpenDocument paragraph just started, in which runs of spaces are elements. */
  void paragraph(StringBuilder text) throws XMLStreamException, WorkbookException {
    for (int depth = 1; depth > 0; ) {
      xml.next();
      if (xml.isEndElement()) {
        depth--;
      } else if (xml.isStartElement()) {
        depth++;
        switch (xml.getLocalName()) {
          case "s" -> text.append(" ".repeat(Math.min(count("c"), Limits.RECORD_BYTES)));
          case "tab" -> text.append('\t');
          case "line-break" -> text.append('\n');
          default -> {}
        }
      } else if (xml.isCharacters() || xml.getEventType() == XMLStreamConstants.CDATA) {
        text.append(xml.getText());
      }
      if (text.length() > Limits.RECORD_BYTES) {
        throw new WorkbookException(Limits.recordTooLarge());
      }
    }
  }

  /** Reads the text of the element just started. */
  String text() throws XMLStreamException {
    String text = xml.getElementText();
    return text.contains("_x") ? ESCAPE.matcher(text).replaceAll(XmlPart::unescape) : text;
  }

  private static String unescape(MatchResult escape) {
    return Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16)));
  }

  /** Reads a text that may be in runs of several styles, without its pronunciation guides. */
  String richText(String within) throws XMLStreamException {
    StringBuilder text = new StringBuilder();
    for (String name; (name = next(within)) != null; ) {
      if (name.equals("t")) {
        text.append(text());
      } else if (name.equals("rPh")) {
        find("", "rPh");
      }
    }
    return text.toString();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
