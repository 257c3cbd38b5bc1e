package dev.citegate.source.lookup.paper;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.fetch.url.WebUrl;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** References as people write them. The papers are made up. */
class EntryTest {
  private static final Work WORK =
      new Work(
          "10.5555/x",
          List.of("β-Blockers reduce non-fatal tumour growth in mice: a randomised trial"),
          List.of(
              new Work.Author("A. K.", "van der Berg"),
              new Work.Author("Zoë", "Müller"),
              new Work.Author("Wei", "Li")),
          List.of(2019),
          new Work.Place("Journal of Marine Physiology", "12", "345-352"),
          false,
          false,
          false,
          new Work.Texts(
              "", "We gave propranolol to mice, and their cancers shrank.", null, List.of()));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          SAME          | van der Berg AK, Muller Z, Li W. Beta-blockers reduce nonfatal tumor growth in mice: a randomized trial. J Mar Physiol. 2019 Mar 4;12(3):345-52.
          SAME          | [3] A. K. van der Berg et al., "β-blockers reduce non-fatal tumour growth in mice," 2020.
          SAME          | Anna van der Berg, Zoe Mueller, and Wei Li. 2019. β-Blockers Reduce Non-Fatal Tumour Growth in Mice. In Proceedings.
          SAME          | Müller, Z. & van der Berg, A. (2019a) 'β-Blockers reduce non-fatal tumour growth in mice', J Mar Physiol.
          SAME          | van der Berg A, Li W; Marine Oncology Trials Collaborative Group. β-Blockers reduce non-fatal tumour growth in mice. 2019;12:345.
          SAME          | Marine Trials Group (2019). β-Blockers reduce non-fatal tumour growth in mice. J Mar Physiol, 12, 345.
          SAME          | A. K. van der Berg, Z. Müller, and W. Li, J. Mar. Physiol. 12, 345 (2019).
          SAME          | β-Blockers reduce non-fatal tumour growth in mice - PubMed, accessed April 26, 2025
          COMPATIBLE    | β-Blockers reduce non-fatal tumour ... - ResearchGate, accessed April 26, 2025
          COMPATIBLE    | van der Berg et al. (2019)
          COMPATIBLE    | this study
          SAME          | van der Berg AK. β-Blcokers reduce non-fatal tumour grwoth in <i>mice</i>. J Mar Physiol. 2019;12:345.
          SAME          | van der Berg A K and Li W 2019 β-Blockers reduce non-fatal tumour growth in mice Mar. Physiol. 12 345
          SAME          | Marine Physiology (2019). β-Blockers reduce non-fatal tumour growth in mice.
          SAME          | β-Blockers reduce non-fatal tumour growth in mice - Journal of Marine Physiology, accessed 26th April 2025
          COMPATIBLE    | van der Berg et al. (2019), Table 2
          COMPATIBLE    | van der Berg et al. 2019, p. 5
          UNSURE        | ScienceDirect (2019). β-Blockers reduce non-fatal tumour growth in mice.
          UNSURE        | Burg A. β-Blockers reduce non-fatal tumour growth in mice. 2019;12:345.
          UNSURE        | van der Berg et al. (2019) found that heart pills shrink cancers
          UNSURE        | van der Berg et al., Nature 2019: Heart pills shrink cancers
          UNSURE        | van der Berg, A. (2019). Tumour growth, randomised. J Mar Physiol, 12.
          UNSURE        | National Center for Biotechnology Information
          UNSURE        | See the second appendix for the sampling frame
          UNSURE        | cuts the risk of early death by half
          UNSURE        | JMP (2019)
          UNSURE        | A. K. van der Berg, K. Holm, A. Rask, and P. Stone, J. Mar. Physiol. 12, 345 (2019).
          UNSURE        | van der Berg A. β-Blockers reduce non-fatal tumour growth in BALB albino laboratory inbred strain house mice: a double blind placebo controlled randomised trial. J Mar Physiol. 2019;12:345.
          COMPATIBLE    | Lancet 2019 mouse study
          UNSURE        | Mouse experiment showing propranolol shrank cancers
          UNSURE        | van der Berg, A. (2019). β-Blockers reduce tumour growth. J Mar Physiol, 12, 345.
          WRONG_YEAR    | van der Berg, A. (2015). β-Blockers reduce non-fatal tumour growth in mice. Retrieved May 2, 2019.
          WRONG_AUTHORS | Holm, K., & Rask, A. (2019). β-Blockers reduce non-fatal tumour growth in mice. J Mar Physiol, 12, 345.
          WRONG_AUTHORS | van der Berg A, Holm K, Rask A, Stone P. β-Blockers reduce non-fatal tumour growth in mice. 2019;12:345.
          WRONG_TITLE   | van der Berg, A. (2019). β-Blockers increase non-fatal tumour growth in mice: a randomised trial.
          OTHER_WORK    | van der Berg, A. (2019). Seaweed baths cure insomnia in sailors. J Mar Physiol, 12, 345.
          OTHER_WORK    | A. K. van der Berg and W. Li, J. Mar. Physiol. 31, 9 (2019).
          OTHER_WORK    | Seaweed baths cure insomnia in sailors - PubMed
          """)
  void anEntryIsHeldAgainstAWork(Fit expected, String entry) {
    assertThat(Fit.of(new Entry(entry), WORK)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          true  | Holm, K. (2021). Seaweed baths cure insomnia. Sleep Research, 8(2), 1–9.
          true  | Holm K, Rask A. Seaweed baths cure insomnia. Sleep Res. 2021 Jan;8:1-9.
          true  | Holm, K. (2021). Seaweed Baths and Insomnia in Sailors. *Sleep Research*, *8*, 1–9.
          true  | Holm, Kari, and Anna Rask. "Seaweed Baths for Sailors." Sleep Research 8, no. 2 (2021): 1–9.
          true  | K. Holm et al., "Seaweed baths cure insomnia," arXiv preprint, 2021.
          true  | K. Holm, "Counting kelp from the air," in Proc. IEEE CVPR, 2021, pp. 1–9.
          false | Holm, K. (2021). Seaweed baths cure insomnia (2nd ed.). Tern Press.
          false | Holm, K. (2021). Seaweed baths cure insomnia. Technical Report 8(2), Tern Institute.
          false | Holm, K. (2021, March 3). Seaweed baths cure insomnia. The Wall Street Journal.
          false | Holm, K. Seaweed baths cure insomnia. The Times, March 3, 2021.
          false | Holm, K. (2021). Counting kelp from the air. Advances in Neural Information Processing Systems, 34, 1–9.
          false | Holm, K. (1921). Seaweed baths cure insomnia. Sleep Research, 8(2), 1–9.
          false | Holm, K. (2021). Who owns the kelp beds? Tern Law Review, 8(2), 1–9.
          false | World Kelp Council (2021). Outlook for the kelp trade. Oslo.
          false | K. Holm, Annals of Sleep Research 8, 19 (2021).
          false | Rask, A. (2020). Fleet list.
          false | Holm et al. (2021, Sleep Research 8: 19) found that baths cure insomnia
          """)
  void onlyAnArticleIsExpectedInTheRegistries(boolean expected, String entry) {
    assertThat(new Entry(entry).shouldBeRegistered()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          https://dx.doi.org/10.1002/(SICI)1097:4%3C4::AID%3E3.0.CO;2-%23     | DOI 10.1002/(sici)1097:4<4::aid>3.0.co;2-#
          https://doi.org/10.48550/arXiv.2301.01234                           | arXiv id 2301.01234
          https://arxiv.org/pdf/2301.01234v2.pdf                              | arXiv id 2301.01234
          https://arxiv.org/abs/math.GT/0309136                               | arXiv id math/0309136
          https://www.ncbi.nlm.nih.gov/pmc/articles/PMC123456/                | PMCID PMC123456
          https://pubmed.ncbi.nlm.nih.gov/123456                              | PMID 123456
          https://www.biorxiv.org/content/10.1101/2020.01.02.123456v2.full.pdf | DOI 10.1101/2020.01.02.123456
          https://www.frontiersin.org/articles/10.3389/fxyz.2020.00001/full   | DOI 10.3389/fxyz.2020.00001
          https://link.springer.com/content/pdf/10.1007%2Fs1-020-1.pdf        | DOI 10.1007/s1-020-1
          https://www.nature.com/articles/s41586-020-0000-1.pdf               | DOI 10.1038/s41586-020-0000-1
          https://www.thelancet.com/journals/lancet/article/PIIS0140-6736(20)30000-5/fulltext | PII S0140673620300005
          https://publisher.example/doi/10.5555/x?token=1                     |
          https://news.example/2020/10.5/story                                |
          """)
  void aLinkNamesItsPaper(String link, String expected) {
    assertThat(PaperId.inLink(WebUrl.parse(link)).map(PaperId::label).orElse(null))
        .isEqualTo(expected);
  }

  @Test
  void aYearInATitleIsNotTheYearOfThePaper() {
    String title = "Kelp Harvests, 1990–2010";
    var work =
        new Work(
            null,
            List.of(title),
            WORK.authors(),
            List.of(2019),
            WORK.place(),
            false,
            false,
            false,
            WORK.texts());

    assertThat(Fit.of(new Entry(title + " - PubMed"), work)).isEqualTo(Fit.SAME);
  }

  @Test
  void anIdentifierIsFreedOfThePunctuationAroundIt() {
    assertThat(new Entry("A paper (doi:10.5555/a(20)1). PMID: 17; [arXiv:2301.01234v3]").ids())
        .map(PaperId::value)
        .containsExactly("10.5555/a(20)1", "2301.01234", "17");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "file:///home/secret/10.5555/a.pdf",
        "ftp://me:secret@files.example/a",
        "/home/secret/a",
        "~/secret/a",
        "C:\\secret\\a",
        "notes/secret.pdf",
        "files.example/a?secret"
      })
  void noAddressOrPathIsPartOfASearch(String address) {
    var entry = new Entry("Holm, K. (2021). Seaweed baths and/or naps. " + address);

    assertThat(entry.text()).isEqualTo("Holm, K. (2021). Seaweed baths and/or naps.");
    assertThat(entry.ids()).isEmpty();
  }

  @Test
  void aDoiSurvivesMarkdownAndTypesettingAndIsNeverCutInHalf() {
    assertThat(new Entry("doi:10.5555/978–1\\_4").ids())
        .map(PaperId::value)
        .containsExactly("10.5555/978-1_4");
    var entry = new Entry("Holm K, ".repeat(185) + "2019 doi:10.5555/kelp.2020.17");
    assertThat(entry.ids()).isEmpty();
  }

  @Test
  void noTextBreaksTheMatcher() {
    List<String> pieces =
        List.of(
            "Li",
            " ",
            ", ",
            ". ",
            "A",
            "(",
            ")",
            "2019",
            "β",
            "ς",
            "́",
            "10.5555/",
            "’",
            "…",
            "中",
            "𝐀",
            "?",
            "=",
            "http://",
            ":",
            "&amp;",
            "mice");
    var random = new Random(1);
    for (int round = 0; round < 300; round++) {
      var text = new StringBuilder();
      random
          .ints(random.nextInt(round < 290 ? 40 : 4000), 0, pieces.size())
          .forEach(at -> text.append(pieces.get(at)));
      var entry = new Entry(text.toString());

      assertThat(Fit.of(entry, WORK)).isNotEqualTo(Fit.SAME);
      assertThat(!entry.shouldBeRegistered() || entry.isCitation()).isTrue();
    }
  }
}
