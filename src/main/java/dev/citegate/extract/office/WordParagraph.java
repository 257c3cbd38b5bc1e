package dev.citegate.extract.office;

import dev.citegate.extract.office.StyledText.RunStyle;
import dev.citegate.extract.office.archive.XmlElement;
import dev.citegate.extract.structure.RaisedText;
import dev.citegate.extract.structure.TickBoxes;
import dev.citegate.extract.text.SymbolFont;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Reads one paragraph of a Word document, as it stands with every tracked change accepted. */
final class WordParagraph {
  /** What reading a paragraph needs from the rest of its document. */
  interface Context {
    WordStyles styles();

    /** The mark that a reference to a footnote or an endnote shows. */
    String markOf(XmlElement reference);

    Omissions omissions();
  }

  private final Context context;
  private final Map<String, String> properties;
  private final boolean onPaper;
  private final StyledText text;
  private final List<XmlElement> textBoxes = new ArrayList<>();

  /** Some programs also write a form field's value as text, up to the field's end. */
  private boolean inChoice;

  WordParagraph(XmlElement paragraph, StyledText text, boolean onPaper, Context context) {
    this.context = context;
    this.properties = context.styles().ofParagraph(paragraph.child("pPr"));
    this.onPaper = onPaper;
    this.text = text;
    paragraph.children().forEach(this::read);
  }

  int level() {
    return WordStyles.level(properties);
  }

  boolean isListItem() {
    return WordStyles.isListItem(properties);
  }

  /** The text boxes, WordArt and diagrams that are anchored in it. */
  List<XmlElement> textBoxes() {
    return textBoxes;
  }

  /** A content control that still shows its prompt has no value. */
  static boolean isPrompt(XmlElement node) {
    return node.is("sdt") && node.child("sdtPr", "showingPlcHdr").isOn();
  }

  private void read(XmlElement node) {
    switch (node.name()) {
      case "pPr", "del", "moveFrom", "Fallback", "rt" -> {}
      case "oMath" -> text.append(Equations.spell(node));
      case "r" -> {
        RunStyle style = context.styles().ofRun(node.child("rPr"), properties, onPaper);
        node.children().forEach(content -> read(content, style));
      }
      default -> {
        XmlElement box = node.child("sdtPr", "checkbox");
        if (box.exists() && node.within("vanish").noneMatch(XmlElement::isOn)) {
          tickBox(box.child("checked").isOn());
        } else if (!isPrompt(node)) {
          node.children().forEach(this::read);
        }
      }
    }
  }

  private void read(XmlElement content, RunStyle style) {
    if (content.is("t")) {
      text.append(inChoice ? "" : content.text(), style);
    } else if (!style.unseen()) {
      switch (content.name()) {
        case "tab", "ptab", "br", "cr" -> text.append(" ");
        case "noBreakHyphen" -> text.append("-", style);
        case "sym" -> text.append(inChoice ? "" : symbol(content));
        case "footnoteReference", "endnoteReference" -> {
          String mark = context.markOf(content);
          text.append(content.isTrue("customMarkFollows") ? "" : RaisedText.mark(mark));
        }
        case "fldChar" -> formField(content);
        case "commentReference" -> context.omissions().add(Omissions.Kind.COMMENTS);
        case "ruby" -> read(content);
        case "object" -> text.append(isEquation(content) ? Equations.UNREAD : " ");
        default -> findTextBoxes(content);
      }
    }
  }

  private void formField(XmlElement edge) {
    XmlElement box = edge.child("ffData", "checkBox");
    XmlElement list = edge.child("ffData", "ddList");
    if (box.exists()) {
      tickBox(chosen(box, "checked").isOn());
    } else if (list.exists()) {
      list.all("listEntry")
          .skip(Math.max(0, chosen(list, "result").number("val", 0)))
          .findFirst()
          .ifPresent(entry -> text.append(entry.attribute("val")));
    }
    inChoice =
        box.exists()
            || list.exists()
            || (inChoice && edge.attribute("fldCharType").equals("separate"));
  }

  private static XmlElement chosen(XmlElement field, String name) {
    return field.child(field.child(name).exists() ? name : "default");
  }

  private void tickBox(boolean ticked) {
    text.append(ticked ? TickBoxes.TICKED : TickBoxes.EMPTY);
  }

  /** Those of unknown fonts are pictures, and only keep their neighbours apart. */
  private static String symbol(XmlElement symbol) {
    String code = symbol.attribute("char");
    if (!code.matches("\\p{XDigit}{2,4}")) {
      return " ";
    }
    String sign = Character.toString(HexFormat.fromHexDigits(code));
    String font = symbol.attribute("font");
    sign = SymbolFont.isOne(font) ? SymbolFont.translate(sign, font) : sign;
    return Character.getType(sign.charAt(0)) == Character.PRIVATE_USE ? " " : sign;
  }

  private static boolean isEquation(XmlElement object) {
    return object.child("OLEObject").attribute("ProgID").startsWith("Equation");
  }

  private void findTextBoxes(XmlElement node) {
    if (node.is("txbxContent") || node.is("relIds") || node.is("textpath")) {
      textBoxes.add(node);
    } else if (!node.is("Fallback") && !node.child("docPr").isTrue("hidden")) {
      node.children().forEach(this::findTextBoxes);
    }
  }
}
