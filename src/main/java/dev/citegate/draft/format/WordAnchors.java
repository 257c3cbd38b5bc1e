package dev.citegate.draft.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeFilter;

/** The links of a Word document's body and notes, whether they are elements or fields. */
final class WordAnchors implements NodeFilter {
  private static final Pattern FIELD = Pattern.compile("HYPERLINK\\s++\"([^\"]++)\"");
  private static final int MOST_BYTES_OF_A_PART = 32 << 20;

  private record Placed(int start, int end, String url) {}

  private final Map<String, String> targets = new HashMap<>();
  private final StringBuilder text = new StringBuilder();
  private final StringBuilder instruction = new StringBuilder();
  private final List<Placed> links = new ArrayList<>();
  private int linkStart;
  private int fieldStart;

  private WordAnchors() {}

  static List<Anchor> of(byte[] file) {
    var anchors = new ArrayList<Anchor>();
    try (ZipFile zip = ZipFile.builder().setByteArray(file).get()) {
      if (zip.getEntry("word/document.xml") == null && zip.getEntry("word/document2.xml") == null) {
        throw DraftText.unsupported();
      }
      for (String part : List.of("document", "document2", "footnotes", "endnotes")) {
        var reader = new WordAnchors();
        xml(zip, "word/_rels/" + part + ".xml.rels")
            .getElementsByTag("Relationship")
            .forEach(each -> reader.targets.put(each.attr("Id"), each.attr("Target")));
        xml(zip, "word/" + part + ".xml").filter(reader);
        reader.links.forEach(
            link -> anchors.add(Anchor.in(reader.text, link.start(), link.end(), link.url())));
      }
    } catch (IOException e) {
      throw DraftText.unsupported();
    }
    return anchors;
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof Element element) {
      switch (element.tag().localName()) {
        case "del", "moveFrom", "Fallback" -> {
          return FilterResult.SKIP_ENTIRELY;
        }
        case "t" -> text.append(element.wholeText());
        case "instrText" -> instruction.append(element.wholeText());
        case "hyperlink", "fldSimple" -> linkStart = text.length();
        case "fldChar" -> field(element.attr("w:fldCharType"));
        default -> {}
      }
    }
    return FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element && element.tag().localName().equals("hyperlink")) {
      links.add(
          new Placed(linkStart, text.length(), targets.getOrDefault(element.attr("r:id"), "")));
    } else if (node instanceof Element element && element.tag().localName().equals("fldSimple")) {
      addField(element.attr("w:instr"), linkStart);
    }
    return FilterResult.CONTINUE;
  }

  private void field(String step) {
    if (step.equals("separate")) {
      fieldStart = text.length();
      return;
    } else if (step.equals("end")) {
      addField(instruction.toString(), fieldStart);
    }
    instruction.setLength(0);
    fieldStart = text.length();
  }

  private void addField(String code, int start) {
    Matcher link = FIELD.matcher(code);
    if (link.find()) {
      links.add(new Placed(start, text.length(), link.group(1)));
    }
  }

  private static Document xml(ZipFile zip, String name) throws IOException {
    ZipArchiveEntry entry = zip.getEntry(name);
    try (InputStream in =
        entry == null ? InputStream.nullInputStream() : zip.getInputStream(entry)) {
      return Jsoup.parse(
          new String(in.readNBytes(MOST_BYTES_OF_A_PART), UTF_8), Parser.xmlParser());
    }
  }
}
