package dev.citegate.extract.pdf;

import static dev.citegate.extract.Pdfs.read;
import static dev.citegate.extract.Pdfs.text;
import static dev.citegate.extract.Reading.mainTexts;
import static dev.citegate.extract.Reading.passage;
import static dev.citegate.extract.Reading.texts;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Document;
import dev.citegate.extract.Rows;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** From lines to paragraphs and tables. */
class PdfLayoutTest {
  private static final String[] STUDY = {
    "We followed the crews of three ferries for",
    "two winters. The same study also enrolled",
    "patients from the two island clinics, and it",
    "asked each of them how often a lost sailing",
    "had made them miss a visit to the doctor."
  };
  private static final String[] BOAT = {
    "The smaller boat is kept for the summer and",
    "for days of calm weather, when it can take",
    "96 people and their bicycles over the sound."
  };
  private static final String CUT_SHORT =
      text(
          12,
          72,
          150,
          "The board met in May. After a long look at the hull, the",
          "surveyor denied that");
  private static final String[] FLEET = {
    "Vessel|Seats|Cars|Crew", "Skarven|240|12|6", "Puffin|96||3"
  };

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void columnsAreReadByPositionInAnyDrawingOrder(int seed) {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < STUDY.length; i++) {
      lines.add(text(11, 60, 700 - 13 * i, STUDY[i]));
      lines.add(i < BOAT.length ? text(11, 310, 700 - 13 * i, BOAT[i]) : "");
    }
    Collections.shuffle(lines, new Random(seed));
    assertThat(prose(read(String.join("", lines))))
        .isEqualTo(String.join(" ", STUDY) + " " + String.join(" ", BOAT));
  }

  @Test
  void columnsAreFoundThoughNoLineStartsWithASmallLetter() {
    String page =
        text(12, 72, 700, "The ferry to the island carries", "240 people on each trip.")
            + text(12, 320, 700, "The small summer boat takes", "96 people and no cars.");
    assertThat(prose(read(page))).contains("carries 240 people", "takes 96 people");
  }

  @Test
  void aBoxThatTheTextRunsAroundPartsNoSentence() {
    String wide =
        "asked each of them how often a lost sailing had made them miss a visit to the doctor.";
    String page = text(11, 60, 700, STUDY[0], STUDY[1], STUDY[2], wide) + text(11, 310, 700, BOAT);
    assertThat(texts(read(page))).containsExactly(String.join(" ", STUDY), String.join(" ", BOAT));
  }

  @Test
  void aTableOfLongCellsIsNotCutIntoColumns() {
    String page =
        text(11, 72, 700, "Drug")
            + text(11, 140, 700, "Use")
            + text(11, 340, 700, "Warning")
            + text(11, 72, 678, "Alpha")
            + text(11, 140, 678, "Relieves mild pain in adults", "and in older children")
            + text(11, 340, 678, "Not for use in pregnancy or", "while driving a vehicle")
            + text(11, 72, 643, "Beta")
            + text(11, 140, 643, "Lowers fever in adults when", "taken twice in a day")
            + text(11, 340, 643, "Safe for use in pregnancy at", "the usual daily dose");
    assertThat(Rows.of(read(page)))
        .endsWith(
            "Drug=Beta | Use=Lowers fever in adults when taken twice in a day | Warning=Safe for use in pregnancy at the usual daily dose");
  }

  @Test
  void aSentenceRunsOverAColumnBreak() {
    String page =
        text(11, 60, 700, STUDY[0], STUDY[1], STUDY[2]) + text(11, 310, 700, STUDY[3], STUDY[4]);
    assertThat(texts(read(page))).containsExactly(String.join(" ", STUDY));
  }

  @ParameterizedTest
  @CsvSource({
    "the ferry, 8, 1 See the minutes.",
    "Skarven, 8, 1 See the minutes.",
    "the ferry, 12, 1 See the minutes.",
    "the ferry, 12, Not for sale"
  })
  void aSentenceRunsOverAPageBreakPastNotesAndMargins(String subject, int size, String foot) {
    String header = text(10, 72, 760, "Harbour Board");
    Document document =
        read(
            header + CUT_SHORT + text(size, 72, 90, foot) + text(10, 300, 30, "1"),
            header + text(subject + " is unsafe. The board agreed.") + text(10, 300, 30, "2"));
    assertThat(passage(document, "unsafe").text())
        .endsWith("denied that " + subject + " is unsafe.");
    assertThat(passage(document, "agreed").page()).isEqualTo(2);
    assertThat(texts(document)).contains(foot, "Harbour Board");
    assertThat(mainTexts(document)).doesNotContain("Harbour Board", "1", "2");
  }

  @Test
  void aHeadingOnTheNextPageIsNotPartOfTheSentence() {
    assertThat(texts(read(CUT_SHORT, text(20, 72, 700, "Accounts")))).endsWith("Accounts");
  }

  @ParameterizedTest
  @ValueSource(ints = {40, 56, 540})
  void lineNumbersAreLeftOut(int x) {
    String numbers = text(12, x, 700, "41", "42", "43", "44", "45");
    assertThat(texts(read(numbers + text(12, 72, 700, STUDY))))
        .containsExactly(String.join(" ", STUDY));
  }

  @Test
  void soIsThePagesOnlyLineNumber() {
    assertThat(texts(read(text(12, 40, 672, "5") + text(12, 72, 700, STUDY))))
        .containsExactly(String.join(" ", STUDY));
  }

  @Test
  void numbersThatCountRowsOrAmountsStay() {
    assertThat(Rows.of(read(table(700, "Rank|Vessel|Seats", "1|Skarven|240", "2|Tern|180"))))
        .contains("Rank=2 | Vessel=Tern | Seats=180");
    String list =
        text(
            12,
            72,
            700,
            "1 cup of fine white flour",
            "2 eggs from the farm",
            "3 spoons of brown sugar");
    assertThat(prose(read(list))).contains("1 cup", "2 eggs", "3 spoons");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anEmptyCellShiftsNoValue(boolean ruled) {
    String rules =
        IntStream.range(0, 4)
                .mapToObj(i -> "68 %1$d m 468 %1$d l S ".formatted(713 - 18 * i))
                .collect(joining())
            + IntStream.range(0, 5)
                .mapToObj(i -> "%1$d 713 m %1$d 659 l S ".formatted(68 + 100 * i))
                .collect(joining());
    assertThat(Rows.of(read((ruled ? rules : "") + table(700, FLEET))))
        .containsExactly(
            "Vessel | Seats | Cars | Crew",
            "Vessel=Skarven | Seats=240 | Cars=12 | Crew=6",
            "Vessel=Puffin | Seats=96 | Crew=3");
  }

  @Test
  void aTableOfWordsHasHeadersToo() {
    assertThat(
            Rows.of(read(table(700, "Vessel|Route|Master", "Skarven|Holm|Berg", "Puffin||Lund"))))
        .contains("Vessel=Puffin | Master=Lund");
  }

  @Test
  void namesAndValuesHaveNoHeaders() {
    assertThat(Rows.of(read(table(700, "Vessel|Skarven", "Port|Holm", "Seats|240"))))
        .containsExactly("Vessel | Skarven", "Port | Holm", "Seats | 240");
  }

  @Test
  void aWrappedCellStaysInItsRow() {
    assertThat(
            Rows.of(
                read(
                    table(
                        700,
                        "Vessel|Use|Fare",
                        "Skarven|Takes cars and|12",
                        "|lorries|",
                        "Puffin|Summer|15"))))
        .contains("Vessel=Skarven | Use=Takes cars and lorries | Fare=12");
  }

  @Test
  void aTableKeepsItsHeadersOnTheNextPage() {
    Document document = read(table(200, FLEET), table(600, "Tern|180|8|5", "Gull|40|2|1"));
    assertThat(Rows.of(document)).contains("Vessel=Gull | Seats=40 | Cars=2 | Crew=1");
    assertThat(passage(document, "Gull").page()).isEqualTo(2);
  }

  @Test
  void anotherTableOnTheNextPageKeepsItsOwnHeaders() {
    Document document =
        read(
            table(200, FLEET), table(600, "Port|Berths|Cranes|Staff", "Holm|4|2|30", "Skye|2|1|9"));
    assertThat(Rows.of(document)).contains("Port=Holm | Berths=4 | Cranes=2 | Staff=30");
  }

  @ParameterizedTest
  @CsvSource({
    "Mali|1.2m|15k, '', Country=Togo | Cases=520 | Deaths=54",
    "Mali|Not reported|Withheld, '', Country=Togo | Cases=520 | Deaths=54",
    "Mali|Few|Disputed, '', Togo | 520 | 54",
    "Mali|1950|2010, '', Togo | 520 | 54",
    "Country|Q1|Q2, '', Country=Togo | Q1=520 | Q2=54",
    "Land|Beds|Wards, 70 596 m 500 596 l S, Land=Togo | Beds=520 | Wards=54"
  })
  void aPagesFirstRowHeadsATableOnlyOnAClearSign(String first, String rule, String row) {
    Document document =
        read(
            table(200, "Country|Cases|Deaths", "Peru|120|14", "Fiji|420|44"),
            table(600, first, "Togo|520|54", "Chad|620|64") + rule);
    assertThat(Rows.of(document)).contains(row);
  }

  @Test
  void aValueAcrossTwoColumnsStandsUnderBoth() {
    String page =
        table(
            700,
            "Vessel|Seats|Cars|Crew",
            "Skarven|240|40|9",
            "Puffin|96|8|3",
            "Tern|Not known at this time||5",
            "Gull|40|2|1");
    assertThat(Rows.of(read(page)))
        .contains("Vessel=Tern | Seats / Cars=Not known at this time | Crew=5");
  }

  @Test
  void anAmountBesideAWrappedLineIsNoLineNumber() {
    assertThat(
            prose(
                read(
                    text(
                            12,
                            72,
                            700,
                            "Mooring for one night at the outer",
                            "pier, with water and power")
                        + text(12, 400, 686, "25"))))
        .contains("25");
  }

  @Test
  void headersMayStandOnEnd() {
    String headers =
        "q 0 1 -1 0 182 700 cm "
            + text(12, 0, 0, "Seats")
            + text(12, 0, -100, "Cars")
            + text(12, 0, -200, "Crew")
            + "Q ";
    assertThat(Rows.of(read(headers + table(680, FLEET[1], FLEET[2]))))
        .contains("Puffin | Seats=96 | Crew=3");
  }

  @Test
  void looselyJustifiedLinesAreNoTable() {
    String lines =
        text(12, 72, 700, "It would also be possible to", "link the two small parts here.");
    assertThat(texts(read("22 Tw " + lines)))
        .containsExactly("It would also be possible to link the two small parts here.");
  }

  private static String prose(Document document) {
    return String.join(" ", texts(document));
  }

  private static String table(int top, String... rows) {
    StringBuilder drawing = new StringBuilder();
    for (int row = 0; row < rows.length; row++) {
      String[] cells = rows[row].split("\\|", -1);
      for (int column = 0; column < cells.length; column++) {
        drawing.append(text(12, 72 + 100 * column, top - 18 * row, cells[column]));
      }
    }
    return drawing.toString();
  }
}
