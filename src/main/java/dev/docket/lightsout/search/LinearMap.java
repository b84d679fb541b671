package dev.docket.lightsout.search;

/** A linear map over GF(2) from one word to another, tabulated a byte at a time. */
final class LinearMap {
  private final long[] table;

  /** Makes the map that sends bit i to {@code images[i]}. */
  LinearMap(long[] images) {
    table = new long[(images.length + 7) / 8 * 256];
    for (int bit = 0; bit < images.length; bit++) {
      int page = bit / 8 * 256;
      int known = 1 << (bit % 8);
      for (int i = 0; i < known; i++) {
        table[page + known + i] = table[page + i] ^ images[bit];
      }
    }
  }

  long apply(long word) {
    long image = 0;
    for (int page = 0; page < table.length; page += 256, word >>>= 8) {
      image ^= table[page + (int) (word & 255)];
    }
    return image;
  }

  long[] applyToAll(long[] words) {
    long[] images = new long[words.length];
    for (int i = 0; i < words.length; i++) {
      images[i] = apply(words[i]);
    }
    return images;
  }
}
