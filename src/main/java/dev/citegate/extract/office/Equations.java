package dev.citegate.extract.office;

import static java.util.stream.Collectors.joining;

import dev.citegate.extract.office.archive.XmlElement;
import dev.citegate.extract.text.Shift;
import dev.citegate.extract.text.TextRun;

/** Writes an equation on one line, with its structure. */
final class Equations {
  /** Stands for what cannot be written on a line, so that its sentence does not close up. */
  static final String UNREAD = "[formula]";

  /** A separator is written once, and spelt between every two terms. */
  private static final int LONGEST_SIGN = 2;

  private Equations() {}

  static String spell(XmlElement node) {
    return switch (node.name()) {
      case "t" -> node.text();
      case "del", "moveFrom", "phant" -> "";
      case "f" -> " " + term(node, "num") + "/" + term(node, "den");
      case "sSup" -> term(node, "e") + script(node.child("sup"), Shift.RAISED, "^");
      case "sSub" -> term(node, "e") + script(node.child("sub"), Shift.LOWERED, "_");
      case "sSubSup" -> term(node, "e") + limits(node);
      case "rad" -> Shift.RAISED.apply(spell(node.child("deg"))) + "√" + term(node, "e");
      case "nary" -> sign(node, "naryPr", "chr", "∫") + limits(node) + " " + spell(node.child("e"));
      case "func" -> spell(node.child("fName")) + " " + spell(node.child("e"));
      case "d" ->
          node.all("e")
              .map(Equations::spell)
              .collect(
                  joining(
                      sign(node, "dPr", "sepChr", "|"),
                      sign(node, "dPr", "begChr", "("),
                      sign(node, "dPr", "endChr", ")")));
      case "acc" -> term(node, "e") + sign(node, "accPr", "chr", "\u0302");
      case "bar" -> term(node, "e") + "\u0305";
      case "limLow" -> spell(node.child("e")) + script(node.child("lim"), Shift.LOWERED, "_");
      case "eqArr" -> node.all("e").map(Equations::spell).collect(joining("; "));
      case "m", "sPre", "limUpp", "groupChr" -> UNREAD;
      default -> node.children().stream().map(Equations::spell).collect(joining());
    };
  }

  private static String limits(XmlElement node) {
    return script(node.child("sub"), Shift.LOWERED, "_")
        + script(node.child("sup"), Shift.RAISED, "^");
  }

  private static String script(XmlElement script, Shift shift, String sign) {
    String text = spell(script).strip();
    String shifted = shift.apply(text);
    return shifted.chars().allMatch(c -> shift.hasShifted((char) c))
        ? shifted
        : sign + bracketed(text);
  }

  private static String term(XmlElement node, String part) {
    return bracketed(spell(node.child(part)).strip());
  }

  private static String bracketed(String text) {
    boolean simple =
        text.chars().allMatch(Character::isLetterOrDigit)
            || (text.lastIndexOf('(') == 0 && text.endsWith(")"));
    return simple ? text : "(" + text + ")";
  }

  private static String sign(XmlElement node, String properties, String name, String usual) {
    XmlElement sign = node.child(properties, name);
    return sign.exists() ? TextRun.clip(sign.attribute("val"), LONGEST_SIGN) : usual;
  }
}
