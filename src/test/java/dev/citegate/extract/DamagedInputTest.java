package dev.citegate.extract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Passage;
import dev.citegate.document.Passage.Cell;
import dev.citegate.error.Failure;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class DamagedInputTest {
  private static final String PIECES =
      """
      <table>¦</table>¦<tr>¦<td>¦<th>¦<td rowspan=0 colspan=3>¦<thead>¦<caption>¦<p>¦</p>¦<div>¦</div>¦\
      <h1>¦</h1>¦<h2>¦<b>¦</b>¦<a href=#>¦</a>¦<br>¦<li>¦<pre>¦<math>¦<s>¦</s>¦<sup>¦<dd>¦<article>¦<main>¦\
      <nav>¦<div class=widget>¦<span class=comment>¦<tr style=opacity:0>¦<frameset>¦<noscript>¦\
      <time datetime=2024-03-01>¦<title>¦</title>¦<style>¦</style>¦>¦.¦#¦{display:none}¦[¦]¦{¦}¦"a":¦"¦,¦\
      1¦1 March 2024¦Updated ¦word¦ ¦\n¦\n\n¦A sentence that is long enough to count as running text. ¦\
      |¦|-|¦~~¦**¦===¦\0¦\u00A0¦泵¦😀""";
  private static final byte[] PDF = Pdfs.of(Pdfs.text("Sales rose."), Pdfs.text("Costs fell."));

  @Provide
  Arbitrary<String> soup() {
    return Arbitraries.of(PIECES.split("¦", -1))
        .list()
        .ofMaxSize(60)
        .map(all -> String.join("", all));
  }

  @Property(tries = 1500, seed = "5")
  void anyMarkupGivesNormalPassagesOrANamedRefusal(@ForAll("soup") String body) {
    for (String type :
        List.of("text/html", "text/xml", "text/markdown", "application/json", "text/csv")) {
      check(body.getBytes(UTF_8), type);
    }
  }

  @Property(tries = 150, seed = "5")
  void soDoesADamagedPdf(
      @ForAll @Size(max = 5) List<@IntRange(min = 8, max = 9999) Integer> places) {
    byte[] damaged = PDF.clone();
    places.forEach(place -> damaged[8 + place % (damaged.length - 8)] = place.byteValue());
    check(damaged, "application/pdf");
  }

  private static void check(byte[] body, String type) {
    try {
      for (Passage passage : Reading.read(body, type).passages()) {
        String text = passage.text();
        assertThat(text).isNotEmpty().isEqualTo(text.strip()).doesNotContain("  ", "\n");
        assertThat(passage.seams()).isSorted().allMatch(seam -> seam > 0 && seam < text.length());
        if (!passage.cells().isEmpty()) {
          assertThat(passage.cells().stream().map(Cell::text).collect(Collectors.joining(" ")))
              .isEqualTo(text);
        }
      }
    } catch (Failure refusal) {
      assertThat(refusal.getMessage()).doesNotContain("could not be parsed");
    }
  }
}
