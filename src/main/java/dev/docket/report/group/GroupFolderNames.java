package dev.docket.report.group;

import dev.docket.core.Messages;
import dev.docket.report.Cells;
import java.text.Normalizer;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileSystem;
import org.apache.commons.lang3.StringUtils;

/**
 * Names the groups' folders, safely for Linux and Windows. Where two names would be the same but
 * for case, each gains a code made from its own group's name. So a folder that is shared with one
 * team never holds another team's reports on a later night, whichever comes first in the input.
 */
final class GroupFolderNames {
  private static final String NO_GROUP = "_no-group";

  /** At four bytes a letter, this still fits a file name's 255 bytes. */
  private static final int LONGEST = 60;

  private static final int CODE_LENGTH = 8;

  private GroupFolderNames() {}

  /** Returns each group's folder name. */
  static Map<String, String> of(Collection<String> groups) {
    Map<String, Integer> claims = new HashMap<>();
    groups.forEach(group -> claims.merge(caseless(legal(group)), 1, Integer::sum));
    Map<String, String> names = new LinkedHashMap<>();
    for (String group : groups) {
      String name = legal(group);
      boolean shared = claims.getOrDefault(caseless(name), 0) > 1;
      names.put(
          group,
          shared ? name + "~" + DigestUtils.sha256Hex(group).substring(0, CODE_LENGTH) : name);
    }
    return names;
  }

  private static String legal(String group) {
    if (group.isEmpty()) {
      return NO_GROUP;
    }
    String name = Cells.printable(Normalizer.normalize(group, Normalizer.Form.NFC));
    name = FileSystem.WINDOWS.toLegalFileName(Messages.excerpt(name, LONGEST), '_');
    // Windows drops a final dot or space, a first dot hides a folder, and a tilde starts the code.
    name = name.replaceAll("^[. ]|[. ]$|~", "_");
    String stem = StringUtils.substringBefore(name, '.').strip().toUpperCase(Locale.ROOT);
    return FileSystem.WINDOWS.isReservedFileName(stem) ? "_" + name : name;
  }

  private static String caseless(String name) {
    return name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }
}
