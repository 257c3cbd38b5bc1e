package dev.citegate.extract;

import dev.citegate.document.Metadata;
import dev.citegate.document.Passage.Kind;
import dev.citegate.extract.structure.Outline;
import dev.citegate.extract.text.TextRun;
import java.util.Iterator;
import java.util.regex.Pattern;

/** Plain text: wrapped lines are joined into paragraphs, and lines that stand alone are kept so. */
final class PlainTextReader {
  private static final Pattern ITEM = Pattern.compile("\\s*+(?:[-*•]|\\d{1,3}[.)])\\s");
  private static final Pattern UNDERLINE = Pattern.compile("\\s*+(?:={3,}+|-{3,}+)\\s*+");

  /** Text is wrapped between these widths; a line outside them ended because its writer chose. */
  private static final int NARROWEST_WRAP = 45;

  private static final int WIDEST_WRAP = 135;

  private final Outline outline = new Outline();
  private final TextRun run = new TextRun();
  private Kind kind = Kind.PARAGRAPH;
  private int lines;
  private int lastWidth;

  private PlainTextReader() {}

  static Extraction read(byte[] body, ReadingContext context) {
    String text = context.textOf(body);
    PlainTextReader reader = new PlainTextReader();
    TerminalScreen screen = new TerminalScreen();
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      context.deadline().check();
      reader.line(unboxed(screen.apply(lines.next())));
    }
    reader.endParagraph();
    return new Extraction.Read(
        reader.outline.toDocument(Metadata.titled(reader.outline.firstHeading())));
  }

  /** Read as list items, the lines of a box would each be a sentence cut short. */
  private static String unboxed(String line) {
    String bare = line.strip();
    boolean boxed = bare.length() >= NARROWEST_WRAP && bare.startsWith("* ") && bare.endsWith(" *");
    return boxed ? " " + bare.substring(1, bare.length() - 1) : line;
  }

  private void line(String line) {
    if (line.isBlank()) {
      endParagraph();
    } else if (UNDERLINE.matcher(line).matches()) {
      if (lines == 1 && lastWidth <= WIDEST_WRAP) {
        outline.heading(run.text(), line.contains("=") ? 1 : 2);
        run.clear();
      }
      endParagraph();
    } else {
      if (ITEM.matcher(line).lookingAt()) {
        endParagraph();
        kind = Kind.LIST_ITEM;
      } else if (!continues(line)) {
        endParagraph();
      }
      run.lineBreak();
      run.append(line);
      lines++;
      lastWidth = line.length();
    }
  }

  private boolean continues(String line) {
    boolean wrapped = lastWidth >= NARROWEST_WRAP && lastWidth <= WIDEST_WRAP;
    return wrapped || Character.isLowerCase(line.stripLeading().charAt(0));
  }

  private void endParagraph() {
    outline.addMain(run.text(), kind, run.seams());
    run.clear();
    kind = Kind.PARAGRAPH;
    lines = 0;
  }
}
