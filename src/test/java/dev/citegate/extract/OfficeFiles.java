package dev.citegate.extract;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes office files from XML. The reader ignores namespaces, so these have only the r: one. */
public final class OfficeFiles {
  private static final String SCHEMAS = "http://schemas.openxmlformats.org/";
  private static final String KINDS = SCHEMAS + "officeDocument/2006/relationships";

  private OfficeFiles() {}

  /** {@code related} maps a kind of part, which is also its id, to its XML. */
  public static byte[] docx(String body, Map<String, String> related) {
    return of("wordprocessingml.document", "<body>" + body + "</body>", related);
  }

  /** The parts must include {@code worksheet}; {@code hidden} is a sheet that is not shown. */
  public static byte[] xlsx(Map<String, String> related) {
    return xlsx("", related);
  }

  public static byte[] xlsx(String settings, Map<String, String> related) {
    return of(
        "spreadsheetml.sheet",
        "<sheet name='Fares' r:id='worksheet'/><sheet name='Old' state='hidden' r:id='hidden'/>"
            + settings,
        related);
  }

  public static byte[] pptx(String first, String second) {
    return pptx(Map.of("z", first, "a", second));
  }

  /** The slides are {@code z} and then {@code a}. */
  public static byte[] pptx(Map<String, String> related) {
    return of(
        "presentationml.presentation",
        "<sldId r:id='z'/><sldId r:id='a'/><sldSz cx='9000' cy='6000'/>",
        related);
  }

  /** A document whose body is one part of another content type. */
  public static byte[] docxIncluding(String type, String content) {
    var entries =
        entries("wordprocessingml.document", "<altChunk r:id='chunk'/>", Map.of("chunk", content));
    entries.computeIfPresent(
        "[Content_Types].xml",
        (name, types) ->
            types.replace(
                "</Types>",
                "<Override PartName='/chunk.xml' ContentType='" + type + "'/></Types>"));
    return zip(entries);
  }

  /** For a body that is too large to hold as a string. */
  public static byte[] docxAround(String start, String piece, int times, String end) {
    var entries = entries("wordprocessingml.document", "", Map.of());
    List<String> body = new ArrayList<>(List.of("<body>" + start));
    body.addAll(Collections.nCopies(times, piece));
    body.add(end + "</body>");
    return zip(entries, Map.of("main.xml", body));
  }

  private static byte[] of(String type, String main, Map<String, String> related) {
    return zip(entries(type, main, related));
  }

  private static Map<String, String> entries(
      String type, String main, Map<String, String> related) {
    Map<String, String> entries = new LinkedHashMap<>();
    entries.put(
        "[Content_Types].xml",
        """
        <Types xmlns='%spackage/2006/content-types'>
        <Default Extension='rels' ContentType='application/vnd.openxmlformats-package.relationships+xml'/>
        <Default Extension='xml' ContentType='application/xml'/>
        <Override PartName='/main.xml' ContentType='application/vnd.openxmlformats-officedocument.%s.main+xml'/>
        </Types>"""
            .formatted(SCHEMAS, type));
    entries.put("_rels/.rels", relationships(relationship("officeDocument", "main")));
    entries.put("main.xml", "<main xmlns:r='" + KINDS + "'>" + main + "</main>");
    StringBuilder links = new StringBuilder();
    related.forEach(
        (kind, xml) -> {
          entries.put(kind + ".xml", xml);
          links.append(relationship(kind, kind));
        });
    // Each part refers to all, so that a sheet finds its drawing and a slide its layout.
    entries.put("_rels/main.xml.rels", relationships(links.toString()));
    related
        .keySet()
        .forEach(
            kind -> entries.put("_rels/" + kind + ".xml.rels", relationships(links.toString())));
    return entries;
  }

  public static byte[] zip(Map<String, String> entries) {
    return zip(entries, Map.of());
  }

  private static byte[] zip(Map<String, String> entries, Map<String, List<String>> inPieces) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(file)) {
      for (var entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        for (String piece : inPieces.getOrDefault(entry.getKey(), List.of(entry.getValue()))) {
          zip.write(piece.getBytes(UTF_8));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  private static String relationship(String kind, String target) {
    return "<Relationship Id='%s' Type='%s/%s' Target='%s.xml'/>"
        .formatted(kind, KINDS, kind, target);
  }

  private static String relationships(String each) {
    return "<Relationships xmlns='%spackage/2006/relationships'>%s</Relationships>"
        .formatted(SCHEMAS, each);
  }
}
