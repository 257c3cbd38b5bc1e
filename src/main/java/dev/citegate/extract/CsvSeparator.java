package dev.citegate.extract;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.citegate.extract.structure.TableCell;
import dev.citegate.extract.text.TextRun;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The character between the values of a delimited file. */
record CsvSeparator(char character) {
  private static final int SAMPLE_CHARACTERS = 65_536;
  private static final int SAMPLE_RECORDS = 60;

  /** Excel's way for a file to name its separator. */
  private static final Pattern DECLARATION = Pattern.compile("\"?sep=([,;|\t:^~])\"?[,;\t]*+\\R");

  /** Unlabelled text is a table if this share of its lines, and this many, have one width. */
  private static final double LEAST_REGULAR = 0.6;

  private static final int FEWEST_ROWS = 3;
  private static final int MOST_WORDS_IN_A_NAME = 8;

  /** What a log's or a program's first line has, and a column's name does not. */
  private static final Pattern NOT_A_NAME = Pattern.compile("\\d:\\d\\d|[={}<]|\\w\\([^()]*+$");

  /**
   * The one that gives most records the same number of values. A tie goes to the rarer character,
   * as where semicolons part numbers with decimal commas.
   */
  static CsvSeparator of(String text) {
    Matcher declared = DECLARATION.matcher(text);
    if (declared.lookingAt()) {
      return new CsvSeparator(declared.group(1).charAt(0));
    }
    return Stream.of('\t', ';', '|', ',')
        .map(CsvSeparator::new)
        .max(Comparator.comparingInt(separator -> regular(separator.sample(text)).size()))
        .orElseThrow();
  }

  /** Whether text that no label calls a table is one, rather than prose, code or a log. */
  static boolean isTable(String text) {
    CsvSeparator separator = of(text);
    List<List<String>> sample = separator.sample(text);
    List<List<String>> rows = regular(sample);
    if (rows.size() < Math.max(FEWEST_ROWS, LEAST_REGULAR * sample.size())) {
      return DECLARATION.matcher(text).lookingAt();
    }
    long withNumbers =
        rows.stream().filter(row -> row.stream().anyMatch(CsvSeparator::isNumber)).count();
    long filled =
        rows.stream().filter(row -> row.stream().filter(v -> !v.isEmpty()).count() > 1).count();
    boolean wordsAreEnough = rows.getFirst().size() > 2 && !separator.isMostlySpaced(text);
    return rows.getFirst().stream().allMatch(CsvSeparator::couldBeName)
        && filled * 2 > rows.size()
        && (wordsAreEnough || withNumbers * 2 > rows.size());
  }

  private static boolean isNumber(String value) {
    return new TableCell(0, value).isNumber();
  }

  private static boolean couldBeName(String value) {
    return value.split(" ", -1).length <= MOST_WORDS_IN_A_NAME
        && !NOT_A_NAME.matcher(value).find()
        && !new TableCell(0, value).isAmount();
  }

  /** Prose has a space after its commas and semicolons. */
  private boolean isMostlySpaced(String text) {
    int balance = 0;
    for (int i = 1; i < Math.min(text.length(), SAMPLE_CHARACTERS); i++) {
      if (text.charAt(i - 1) == character) {
        balance += text.charAt(i) == ' ' ? 1 : -1;
      }
    }
    return balance >= 0;
  }

  /** Quotation marks that are out of place are taken as text. */
  Iterable<CSVRecord> records(String text) {
    Matcher declared = DECLARATION.matcher(text);
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(character)
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(true)
            .setLenientEof(true)
            .setTrailingData(true)
            .get();
    try {
      return CSVParser.parse(declared.lookingAt() ? text.substring(declared.end()) : text, format);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The first records that are not blank. */
  private List<List<String>> sample(String text) {
    List<List<String>> sample = new ArrayList<>();
    for (CSVRecord values : records(TextRun.clip(text, SAMPLE_CHARACTERS))) {
      if (values.stream().anyMatch(value -> !value.isBlank())) {
        sample.add(values.toList());
      }
      if (sample.size() == SAMPLE_RECORDS) {
        break;
      }
    }
    return sample;
  }

  /** The records that have the commonest number of values above one. */
  private static List<List<String>> regular(List<List<String>> records) {
    int width =
        records.stream()
            .filter(values -> values.size() > 1)
            .collect(groupingBy(List::size, counting()))
            .entrySet()
            .stream()
            .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry::getKey))
            .map(Map.Entry::getKey)
            .orElse(0);
    return records.stream().filter(values -> values.size() == width).toList();
  }
}
