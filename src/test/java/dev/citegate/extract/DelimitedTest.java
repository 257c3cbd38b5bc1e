package dev.citegate.extract;

import static dev.citegate.extract.Reading.passage;
import static dev.citegate.extract.Reading.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.work.Deadline;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class DelimitedTest {
  private static final String FARES = "Vessel,Seats,Fare\nSkarven,240,12.50\nTern,180,8.75\n";
  private static final String TERN = "Vessel=Tern | Seats=180 | Fare=8.75";

  @ParameterizedTest
  @ValueSource(strings = {";", "\t", "|", ", "})
  void theSeparatorIsFound(String separator) {
    assertThat(Rows.of(read(FARES.replace(",", separator), "text/csv"))).endsWith(TERN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Fares\n",
        "Fares,,\n,,\n",
        "Fares, 2024\n",
        "Fares\nExported,2024-03-01\n\n",
        "sep=,\n"
      })
  void whatStandsAboveTheHeaderHeadsNoColumn(String above) {
    assertThat(Rows.of(read(above + FARES, "text/csv"))).endsWith(TERN);
  }

  @Test
  void aTitleHeadsTheRows() {
    assertThat(passage(read("Fares\n" + FARES, "text/csv"), "Tern").headings())
        .containsExactly("Fares");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          Vessel;Fare/Skarven;12,50/Tern;8,75                   ¦ Vessel=Tern | Fare=8,75
          ,2023,,2024,/Boat,Car,Van,Car,Van/Tern,1,2,,4          ¦ Boat=Tern | 2023 Car=1 | 2023 Van=2 | 2024 Van=4
          Boat,Fare,Fare/Name,Adult,Child/Tern,8,4              ¦ Boat Name=Tern | Fare Adult=8 | Fare Child=4
          Boat,Length,Speed/,m,knots/Tern,30,14                 ¦ Boat=Tern | Length m=30 | Speed knots=14
          Skarven,12,240/Tern,8,180                             ¦ Tern | 8 | 180
          Name,Town/Ann,Holm/Per,Skye                           ¦ Name=Per | Town=Skye
          Boat,Fare/Tern,8/Gull,9//Port,Berths,Depth/Holm,4,12  ¦ Port=Holm | Berths=4 | Depth=12
          """)
  void eachValueStandsUnderItsOwnHeader(String lines, String lastRow) {
    assertThat(Rows.of(read(lines.replace('/', '\n'), "text/csv"))).endsWith(lastRow);
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(
      strings = {"application/vnd.ms-excel", "application/octet-stream", "text/plain", "text/html"})
  void aWrongTypeCostsNoColumns(String type) {
    assertThat(Rows.of(read(FARES, type))).endsWith(TERN);
  }

  @Test
  void theFilesNameSpeaksForAShortOne() {
    var read =
        Extractor.extract(
            "Name,Town\nAnn,Holm".getBytes(UTF_8),
            "application/octet-stream",
            "https://acme.example/crew.csv?v=2",
            Deadline.after(Duration.ofMinutes(1)));
    assertThat(Rows.of(((Extraction.Read) read).document())).endsWith("Name=Ann | Town=Holm");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Dear Ann,\nThanks for the note, it was kind.\nSee you soon, I hope.\nYours, Per\n",
        "We sold 1,200 pumps\nThey sold 3,400 valves\nNobody sold 5,600 taps\n",
        "Pumps: 1,200\nValves: 3,400\nTaps: 5,600\n",
        "12:00:01,120 started\n12:00:02,340 listening\n12:00:03,560 stopped\n"
      })
  void textWithCommasIsNoTable(String text) {
    assertThat(Rows.of(read(text, "text/plain"))).isEmpty();
  }
}
