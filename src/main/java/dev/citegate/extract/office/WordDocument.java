package dev.citegate.extract.office;

import com.ibm.icu.text.NumberFormat;
import com.ibm.icu.util.ULocale;
import dev.citegate.extract.office.archive.OfficePart;
import dev.citegate.extract.office.archive.XmlElement;
import dev.citegate.extract.structure.PassageSink;
import dev.citegate.extract.structure.RaisedText;
import dev.citegate.extract.text.TextRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** DOCX: the body, then its notes, then its headers and footers. */
final class WordDocument implements WordParagraph.Context {
  /** A table is streamed by rows, so its start is seen by its grid, and its end by what follows. */
  private static final Set<String> BLOCKS =
      Set.of("p", "tr", "tblPr", "tblGrid", "sectPr", "sdtPr", "Fallback", "altChunk");

  /** A row with a cell of more paragraphs than this lays out a page, and holds no values. */
  private static final int MOST_PARAGRAPHS_IN_A_CELL = 8;

  private final OfficePart document;
  private final PassageSink sink;
  private final Omissions omissions;
  private final Consumer<OfficePart> include;
  private final WordStyles styles;

  /** By the kind of note and its id. Word numbers notes in the order of their references. */
  private final Map<String, String> marks = new HashMap<>();

  private final Set<String> marginParts = new LinkedHashSet<>();
  private @Nullable SpanningTable table;
  private boolean onPaper = true;
  private boolean shadedTable;
  private boolean promptFollows;
  private int footnotes;
  private int endnotes;

  private WordDocument(
      OfficePart document, PassageSink sink, Omissions omissions, Consumer<OfficePart> include) {
    this.omissions = omissions;
    this.include = include;
    this.document = document;
    this.sink = sink;
    this.styles = new WordStyles(document);
  }

  /** {@code include} writes a part that is in another format. */
  static void write(
      OfficePart document, PassageSink sink, Omissions omissions, Consumer<OfficePart> include) {
    WordDocument word = new WordDocument(document, sink, omissions, include);
    omissions.addThoseOf(document);
    document.read(BLOCKS, Set.of("background"), word::block);
    word.endTable();
    word.writeNotes("footnote");
    word.writeNotes("endnote");
    word.writeMargins();
  }

  @Override
  public WordStyles styles() {
    return styles;
  }

  @Override
  public Omissions omissions() {
    return omissions;
  }

  @Override
  public String markOf(XmlElement reference) {
    boolean foot = reference.is("footnoteReference");
    document.allowance().keep();
    return marks.computeIfAbsent(
        (foot ? "footnote" : "endnote") + reference.attribute("id"),
        key -> foot ? Integer.toString(++footnotes) : roman(++endnotes));
  }

  /** As Word numbers endnotes. */
  private static String roman(int number) {
    return NumberFormat.getIntegerInstance(new ULocale("en@numbers=romanlow")).format(number);
  }

  private void block(XmlElement node) {
    switch (node.name()) {
      case "p" -> {
        endTable();
        if (!promptFollows) {
          paragraph(node);
        }
        promptFollows = false;
      }
      case "tr" -> row(node);
      case "tblPr" -> shadedTable = styles.shadesTable(node);
      case "tblGrid" -> endTable();
      case "sectPr" -> section(node);
      case "sdtPr" -> promptFollows = node.child("showingPlcHdr").isOn();
      case "background" -> onPaper = false;
      case "altChunk" -> {
        endTable();
        Optional.ofNullable(document.byId(node.attribute("r:id"))).ifPresent(include);
      }
      case "Fallback" -> {}
      default -> node.children().forEach(this::block);
    }
  }

  private void paragraph(XmlElement node) {
    StyledText text = new StyledText();
    WordParagraph paragraph = new WordParagraph(node, text, onPaper, this);
    if (paragraph.level() > 0) {
      sink.heading(text.text(), paragraph.level());
    } else {
      sink.paragraph(text.text(), paragraph.isListItem(), List.of());
    }
    section(node.child("pPr", "sectPr"));
    paragraph.textBoxes().forEach(box -> framed(box, false));
  }

  /** Reads blocks that have a ground of their own. */
  private void framed(XmlElement container, boolean plainGround) {
    boolean outerTable = shadedTable;
    boolean outside = onPaper;
    onPaper = plainGround;
    container.children().forEach(this::block);
    endTable();
    sink.paragraph(wordArt(container));
    Diagram.write(document, container, sink);
    onPaper = outside;
    shadedTable = outerTable;
  }

  private static String wordArt(XmlElement shape) {
    return TextRun.normalise(shape.attribute("string"));
  }

  private void row(XmlElement row) {
    promptFollows = false;
    if (row.child("trPr", "del").exists() || row.child("trPr", "hidden").isOn()) {
      return;
    }
    List<XmlElement> cells = outermost(row, "tc");
    if (cells.stream().anyMatch(WordDocument::laysOutPage)) {
      endTable();
      cells.forEach(cell -> framed(cell, isPlain(cell, row)));
      return;
    }
    SpanningTable current = table == null ? new SpanningTable(sink, document.allowance()) : table;
    table = current;
    current.skip(row.child("trPr", "gridBefore").number("val", 0));
    for (XmlElement cell : cells) {
      XmlElement merge = cell.child("tcPr", "vMerge");
      int columns = cell.child("tcPr", "gridSpan").number("val", 1);
      if (merge.exists() && !merge.attribute("val").equals("restart")) {
        current.repeatFromAbove(columns);
      } else {
        current.add(flattened(cell, isPlain(cell, row)), columns);
      }
    }
    // Word marks the first row of every table as a header by default, so that says nothing.
    current.endRow(row.child("trPr", "tblHeader").isOn());
  }

  private boolean isPlain(XmlElement cell, XmlElement row) {
    return onPaper
        && !shadedTable
        && !WordStyles.shades(row.child("tblPrEx"))
        && !WordStyles.shades(cell.child("tcPr"));
  }

  private static boolean laysOutPage(XmlElement cell) {
    return cell.child("tbl").exists()
        || cell.child("altChunk").exists()
        || cell.within("relIds").findAny().isPresent()
        || cell.all("p").count() > MOST_PARAGRAPHS_IN_A_CELL;
  }

  private void endTable() {
    if (table != null) {
      table.finish();
      table = null;
    }
  }

  private StyledText flattened(XmlElement container, boolean plainGround) {
    StyledText text = new StyledText();
    for (XmlElement paragraph : outermost(container, "p")) {
      List<XmlElement> boxes = new WordParagraph(paragraph, text, plainGround, this).textBoxes();
      text.append(" ");
      boxes.forEach(box -> text.append(flattened(box, false).text() + wordArt(box) + " "));
    }
    return text;
  }

  private static List<XmlElement> outermost(XmlElement container, String name) {
    List<XmlElement> found = new ArrayList<>();
    for (XmlElement child : container.children()) {
      if (child.is(name)) {
        found.add(child);
      } else if (!WordParagraph.isPrompt(child) && !child.is("Fallback")) {
        found.addAll(outermost(child, name));
      }
    }
    return found;
  }

  /** Keeps the headers and footers that a section shows on its first and its ordinary pages. */
  private void section(XmlElement section) {
    for (XmlElement reference : section.children()) {
      if (reference.name().endsWith("erReference")
          && (reference.attribute("type").equals("default")
              || (reference.attribute("type").equals("first")
                  && section.child("titlePg").isOn()))) {
        document.allowance().keep();
        marginParts.add(reference.attribute("r:id"));
      }
    }
  }

  /** A note whose reference was deleted or hidden is not shown. */
  private void writeNotes(String kind) {
    document.readRelated(
        kind + "s",
        Set.of(kind),
        note -> {
          String mark = marks.get(kind + note.attribute("id"));
          if (mark != null) {
            sink.paragraph((RaisedText.mark(mark) + " " + flattened(note, onPaper).text()).strip());
          }
        });
  }

  private void writeMargins() {
    for (String id : marginParts) {
      OfficePart margin = document.byId(id);
      if (margin != null) {
        margin.read(
            Set.of("hdr", "ftr"), Set.of(), node -> sink.margin(flattened(node, false).text()));
      }
    }
  }
}
