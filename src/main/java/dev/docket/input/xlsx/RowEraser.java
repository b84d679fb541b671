package dev.docket.input.xlsx;

import dev.docket.input.files.FileContent;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.lang3.math.NumberUtils;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** Empties rows of a workbook, and drops the texts that only they had. All else stays as it was. */
public final class RowEraser {
  private RowEraser() {}

  /**
   * Returns the bytes of the changed workbook.
   *
   * @param erased tests a sheet's number and a row's, both from 1
   */
  public static byte[] without(FileContent file, BiPredicate<Integer, Long> erased)
      throws IOException {
    try (Workbook opened = Workbook.open(file);
        ZipFile zip = ZipFile.builder().setSeekableByteChannel(file.open()).get()) {
      if (!(opened instanceof XlsxWorkbook workbook)) {
        throw new IOException("only an .xlsx workbook can be changed");
      }
      Map<String, Document> changed = new HashMap<>();
      Set<String> textsInUse = new HashSet<>();
      for (int sheet = 0; sheet < workbook.sheets().size(); sheet++) {
        String part = workbook.sheets().get(sheet).part();
        Document xml = parse(zip, part);
        changed.put(part, xml);
        long number = 0;
        for (Element row : all(xml.getDocumentElement(), "row")) {
          number = NumberUtils.toLong(row.getAttribute("r"), number + 1);
          if (erased.test(sheet + 1, number)) {
            row.setTextContent("");
            row.setAttribute("hidden", "1");
          }
          all(row, "c").stream()
              .filter(cell -> cell.getAttribute("t").equals("s"))
              .forEach(cell -> textsInUse.add(cell.getTextContent().strip()));
        }
      }
      if (zip.getEntry(workbook.textsPart()) != null) {
        Document xml = parse(zip, workbook.textsPart());
        changed.put(workbook.textsPart(), xml);
        List<Element> texts = all(xml.getDocumentElement(), "si");
        for (int i = 0; i < texts.size(); i++) {
          if (!textsInUse.contains(Integer.toString(i))) {
            all(texts.get(i), "t").forEach(text -> text.setTextContent(""));
          }
        }
      }
      return zipped(zip, changed);
    } catch (WorkbookException
        | SAXException
        | ParserConfigurationException
        | TransformerException e) {
      throw new IOException(e);
    }
  }

  private static byte[] zipped(ZipFile zip, Map<String, Document> changed)
      throws IOException, TransformerException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        out.putNextEntry(new ZipEntry(entry.getName()));
        Document xml = changed.get(entry.getName());
        if (xml == null) {
          zip.getInputStream(entry).transferTo(out);
        } else {
          TransformerFactory.newInstance()
              .newTransformer()
              .transform(new DOMSource(xml), new StreamResult(out));
        }
      }
    }
    return bytes.toByteArray();
  }

  private static Document parse(ZipFile zip, String part)
      throws IOException, SAXException, ParserConfigurationException {
    ZipArchiveEntry entry = zip.getEntry(part);
    if (entry == null) {
      throw new NoSuchFileException(part);
    }
    DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
    factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
    return factory.newDocumentBuilder().parse(zip.getInputStream(entry));
  }

  private static List<Element> all(Element parent, String name) {
    NodeList found = parent.getElementsByTagNameNS("*", name);
    return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i)).toList();
  }
}
