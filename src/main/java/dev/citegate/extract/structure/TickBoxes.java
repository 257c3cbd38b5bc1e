package dev.citegate.extract.structure;

import dev.citegate.document.Passage.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Gives each tick box a line of its own, with the box first. So {@code Insured: Yes ☐ No ☒} becomes
 * {@code ☐ Insured: Yes} and {@code ☒ Insured: No}, and no line states what was not ticked.
 */
public final class TickBoxes {
  public static final String EMPTY = "☐";
  public static final String TICKED = "☒";

  private static final Pattern BOX = Pattern.compile("[☐☑☒]");

  /** A question is repeated before each answer, so a longer one stands once, above them. */
  private static final int LONGEST_QUESTION = 300;

  private TickBoxes() {}

  static boolean areIn(String text) {
    return BOX.matcher(text).find();
  }

  /** {@code text} has a box. */
  static List<String> linesOf(String text) {
    List<String> boxes = BOX.matcher(text).results().map(box -> box.group()).toList();
    List<String> parts = new ArrayList<>(List.of(BOX.split(text, -1)));
    String question;
    if (isBlank(parts.getLast()) && !parts.getFirst().isBlank()) {
      // The boxes follow their answers, so the first part holds the question and an answer.
      String first = parts.getFirst().strip();
      int end = Math.max(first.lastIndexOf(": "), first.lastIndexOf("? ")) + 1;
      question = first.substring(0, end);
      parts.set(0, first.substring(end));
    } else {
      question = parts.removeFirst().strip();
    }
    List<String> lines = new ArrayList<>();
    if (question.endsWith(".") || (question.length() > LONGEST_QUESTION && boxes.size() > 1)) {
      lines.add(question);
      question = "";
    }
    for (int i = 0; i < boxes.size(); i++) {
      lines.add(line(boxes.get(i), question, parts.get(i).strip()));
    }
    return lines;
  }

  /** The other cells are the question, and a box alone in a cell is answered by its header. */
  static List<String> linesOf(List<Cell> row) {
    List<String> asked = row.stream().map(Cell::text).filter(text -> !areIn(text)).toList();
    String question = String.join(" ", asked);
    List<String> lines = new ArrayList<>();
    if (question.length() > LONGEST_QUESTION && row.size() - asked.size() > 1) {
      lines.add(question);
      question = "";
    }
    for (Cell cell : row) {
      for (String own : areIn(cell.text()) ? linesOf(cell.text()) : List.<String>of()) {
        String answer = (cell.header() + own.substring(1)).strip();
        boolean joined = question.isEmpty() || answer.isEmpty() || question.matches(".*[:?]");
        lines.add(
            areIn(own)
                ? line(own.substring(0, 1), joined ? question : question + ":", answer)
                : own);
      }
    }
    return lines;
  }

  private static String line(String box, String question, String answer) {
    return ((box.equals(EMPTY) ? EMPTY : TICKED) + " " + (question + " " + answer).strip()).strip();
  }

  private static boolean isBlank(String text) {
    return text.chars().noneMatch(Character::isLetterOrDigit);
  }
}
