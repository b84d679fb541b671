package dev.docket.input.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;

/** Gives the text of a stream in any encoding as UTF-8, so that one framer serves them all. */
final class Utf8Stream extends InputStream {
  private final Reader text;
  private final char[] chars = new char[4096];
  private ByteArrayInputStream pending = new ByteArrayInputStream(new byte[0]);

  Utf8Stream(InputStream in, Charset charset) {
    this.text = new InputStreamReader(in, charset);
  }

  @Override
  public int read() throws IOException {
    return refill() ? pending.read() : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    return refill() ? pending.read(into, offset, length) : -1;
  }

  private boolean refill() throws IOException {
    if (pending.available() == 0) {
      int count = text.read(chars, 0, chars.length - 1);
      if (count < 0) {
        return false;
      }
      if (Character.isHighSurrogate(chars[count - 1])) {
        count += Math.max(0, text.read(chars, count, 1));
      }
      pending = new ByteArrayInputStream(new String(chars, 0, count).getBytes(UTF_8));
    }
    return true;
  }
}
