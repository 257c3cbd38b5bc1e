package dev.citegate.extract.structure;

import dev.citegate.document.Passage.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gives each tick box a line of its own, with the box first. So {@code Insured: Yes ☐ No ☒} becomes
 * {@code ☐ Insured: Yes} and {@code ☒ Insured: No}, and no line states what was not ticked.
 */
public final class TickBoxes {
  public static final String EMPTY = "☐";
  public static final String TICKED = "☒";

  private static final Pattern BOX = Pattern.compile("[☐☑☒]");

  /** A plain square is also a bullet, so it is a box only in a line that has another. */
  private static final Pattern BESIDE_BOX = Pattern.compile("[☐☑☒□]");

  private static final Pattern QUESTION_AND_ANSWER =
      Pattern.compile("(?<question>.*[:?] |.* (?=(?:Yes|No)$))(?<answer>.+)");
  private static final Pattern ANSWER_AND_QUESTION =
      Pattern.compile("(?<answer>(?:Not )?\\S++) (?<question>.+)");

  /** A question is repeated before each answer, so a longer one stands once, above them. */
  private static final int LONGEST_QUESTION = 300;

  private TickBoxes() {}

  static boolean areIn(String text) {
    return BOX.matcher(text).find();
  }

  /** {@code text} has a box. */
  static List<String> linesOf(String text) {
    List<String> boxes = BESIDE_BOX.matcher(text).results().map(box -> box.group()).toList();
    List<String> parts = new ArrayList<>(List.of(BESIDE_BOX.split(text, -1)));
    boolean answersFirst = isBlank(parts.getLast()) && !parts.getFirst().isBlank();
    String question = answersFirst ? "" : parts.removeFirst().strip();
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < boxes.size(); i++) {
      String answer = parts.get(i).strip();
      // A line may hold several questions, each between the last answer and the next.
      Matcher both = (answersFirst ? QUESTION_AND_ANSWER : ANSWER_AND_QUESTION).matcher(answer);
      boolean asks =
          both.matches()
              && (answersFirst
                  || (i + 1 < boxes.size()
                      && (answer.matches(".*[:?]")
                          || (i > 0
                              && parts.get(i + 1).strip().equals(parts.getFirst().strip())))));
      answer = asks ? both.group("answer") : answer;
      question = asks && answersFirst ? both.group("question").strip() : question;
      if (question.endsWith(".") || (question.length() > LONGEST_QUESTION && boxes.size() > 1)) {
        lines.add(question);
        question = "";
      }
      lines.add(line(boxes.get(i), question, answer));
      question = asks && !answersFirst ? both.group("question") : question;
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
    return (("☑☒".contains(box) ? TICKED : EMPTY) + " " + (question + " " + answer).strip())
        .strip();
  }

  private static boolean isBlank(String text) {
    return text.chars().noneMatch(Character::isLetterOrDigit);
  }
}
