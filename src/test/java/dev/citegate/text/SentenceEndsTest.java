package dev.citegate.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SentenceEndsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "It is not true that Supt. Holm inspected the Tern.",
        "It is not true that Prov. Holm met Lcpl. Vik.",
        "Nobody has shown that Yahoo! Japan runs the site.",
        "No fee under Art. 5 or Sec. IV applies.",
        "J. A. Rask of the U.S. Navy has a Ph.D. (Oslo) in boats, e.g. The Tern.",
        "Acme Inc. Chairman Tom Rask won Rask v. The State.",
        "1. Rask left on Jan. 5 at 9 a.m. Monday.",
        "The owner is in the U.S. | The Tern is not.",
        "It was built by Acme Inc. | It sank.",
        "We read the P&L. | Rask did not.",
        "It has vitamin C. | However, few care.",
        "It took 5 ms. | Rask said no. | Holm likes art. | Vik has MS. | Nobody minds.",
        "It sank! | Rask left Oslo. | 20 stayed. | iPhones rang. | Was it Rask? | Holm knows."
      })
  void sentencesEndWhereAReaderEndsThem(String marked) {
    String text = marked.replace(" | ", " ");
    var sentences = new ArrayList<String>();
    int start = 0;
    while (start < text.length()) {
      int end = Sentences.end(text, start, text.length());
      sentences.add(text.substring(start, end));
      start = end + 1;
    }
    assertThat(String.join(" | ", sentences)).isEqualTo(marked);
  }
}
