package dev.citegate.source.lookup.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.fetch.url.WebUrl;
import java.net.URLDecoder;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A name by which a registry knows a paper.
 *
 * @param stated false if it was only guessed from the shape of an address, so that a registry which
 *     lacks it shows little
 */
public record PaperId(Kind kind, String value, boolean stated) {
  /** A PII is Elsevier's own number for an article. */
  public enum Kind {
    DOI,
    ARXIV,
    PMID,
    PMCID,
    PII
  }

  private record Shape(Kind kind, Pattern pattern, boolean stated) {
    Shape(Kind kind, String pattern, boolean stated) {
      this(kind, Pattern.compile(pattern, Pattern.CASE_INSENSITIVE), stated);
    }

    Stream<PaperId> in(String text) {
      return pattern.matcher(text).results().map(found -> of(kind, found.group(1), stated));
    }
  }

  private static final String DOI = "10\\.\\d{4,9}/";
  private static final String ARXIV =
      "(\\d{4}\\.\\d{4,5}|[a-z-]{2,10}(?:\\.[a-z]{2})?/\\d{7})(?:v\\d{1,2})?(?!\\d)";
  private static final String NIH = "^(?:\\w+\\.)?ncbi\\.nlm\\.nih\\.gov/";
  private static final Pattern RESOLVER =
      Pattern.compile("(?i)^(?:dx\\.|www\\.)?doi\\.org/(" + DOI + ".{1,300})$");
  private static final Pattern ARXIV_DOI = Pattern.compile("10\\.48550/arxiv\\." + ARXIV);

  /** What publishers put after a DOI to choose a view or a version. */
  private static final String VIEW =
      "(?:v\\d{1,2})?(?:[./](?:full|fulltext|full-text|abstract|short|meta|e?pdf|html)){0,3}/?$";

  /** Matched against a host and path. The first that fits counts. */
  private static final List<Shape> IN_LINKS =
      List.of(
          new Shape(Kind.DOI, RESOLVER, true),
          new Shape(Kind.ARXIV, "^(?:\\w+\\.)?arxiv\\.org/(?:abs|pdf|html)/" + ARXIV, true),
          new Shape(Kind.PMID, NIH + "(?:(?:m/)?pubmed/)?(\\d{1,9})/?$", true),
          new Shape(Kind.PMID, "^europepmc\\.org/(?:article|abstract)/med/(\\d{1,9})/?$", true),
          new Shape(Kind.PMCID, NIH + "(?:pmc/)?articles/(PMC\\d{1,9})", true),
          new Shape(Kind.PMCID, "^europepmc\\.org/articles?/(?:pmc/)?(PMC\\d{1,9})", true),
          new Shape(Kind.DOI, "/(" + DOI + ".{1,300}?)" + VIEW, false),
          new Shape(Kind.DOI, "^(?:www\\.)?nature\\.com/articles/([\\w.-]{1,60}?)" + VIEW, false),
          new Shape(Kind.PII, "/(?:pii/?|fulltext/|abstract/)(S[\\dX()-]{16,22})", false),
          new Shape(Kind.PMCID, "/articles/(PMC\\d{1,9})", false),
          new Shape(Kind.ARXIV, "/(?:abs|pdf|html)/" + ARXIV, false));

  private static final List<Shape> IN_TEXT =
      List.of(
          new Shape(Kind.DOI, "\\b(" + DOI + "[^\\s\"“”]{1,300})", true),
          new Shape(Kind.ARXIV, "\\b(?:arxiv(?: preprint)?:? ?|abs/)" + ARXIV, true),
          new Shape(Kind.PMID, "\\bPMID:? ?(\\d{1,9})\\b", true),
          new Shape(Kind.PMCID, "\\b(PMC\\d{4,9})\\b", true));

  /** Nothing for a link with a query string, which may be a secret. */
  public static Optional<PaperId> inLink(WebUrl link) {
    String address = address(link);
    return link.query() != null
        ? Optional.empty()
        : IN_LINKS.stream().flatMap(shape -> shape.in(address)).findFirst();
  }

  /** The DOI exactly as a link to doi.org gives it. */
  public static Optional<String> resolvedBy(WebUrl link) {
    Matcher doi = RESOLVER.matcher(address(link));
    return link.query() == null && doi.matches() ? Optional.of(doi.group(1)) : Optional.empty();
  }

  /** A page's own word for its DOI, which may be misspelt or not yet registered. */
  public static PaperId declared(String doi) {
    return of(Kind.DOI, doi, false);
  }

  static Stream<PaperId> inText(String text) {
    // Markdown escapes a DOI's underscores, and typesetters turn its hyphens into dashes.
    String typed = text.replace("\\_", "_").replaceAll("[‐-–]", "-");
    return IN_TEXT.stream().flatMap(shape -> shape.in(typed));
  }

  static String removedFrom(String text) {
    String rest = text;
    for (Shape shape : IN_TEXT) {
      rest = shape.pattern().matcher(rest).replaceAll(" ");
    }
    return rest;
  }

  /** PubMed's and PMC's own pages keep robots out, and Europe PMC is the permitted way to them. */
  public boolean isReadThroughEuropePmc() {
    return stated && (kind == Kind.PMID || kind == Kind.PMCID);
  }

  /** As a person would name it. */
  public String label() {
    return (kind == Kind.ARXIV ? "arXiv id" : kind.name()) + " " + value;
  }

  private static PaperId of(Kind kind, String found, boolean stated) {
    return switch (kind) {
      case DOI -> {
        String doi =
            trimmed(found.contains("/") ? found : "10.1038/" + found).toLowerCase(Locale.ROOT);
        Matcher arxiv = ARXIV_DOI.matcher(doi);
        yield arxiv.matches()
            ? new PaperId(Kind.ARXIV, arxiv.group(1), stated)
            : new PaperId(kind, doi, stated);
      }
      case PII -> new PaperId(kind, found.replaceAll("[()-]", "").toUpperCase(Locale.ROOT), stated);
      case PMCID -> new PaperId(kind, found.toUpperCase(Locale.ROOT), stated);
      // An old id's subject class, as in math.GT/0309136, is no part of it.
      case ARXIV -> new PaperId(kind, found.replaceFirst("\\.[A-Za-z]{2}/", "/"), stated);
      case PMID -> new PaperId(kind, found, stated);
    };
  }

  /** Without the punctuation of the sentence around it. A DOI's own brackets come in pairs. */
  private static String trimmed(String doi) {
    int end = doi.length();
    while (end > 0) {
      char last = doi.charAt(end - 1);
      int bracket = ")]>}".indexOf(last);
      String kept = doi.substring(0, end);
      boolean stray =
          bracket < 0
              ? ".,;:*_'’/".indexOf(last) >= 0
              : count(kept, last) > count(kept, "([<{".charAt(bracket));
      if (!stray) {
        break;
      }
      end--;
    }
    return doi.substring(0, end);
  }

  private static long count(String text, char character) {
    return text.chars().filter(each -> each == character).count();
  }

  private static String address(WebUrl link) {
    String path = link.withQuery(null).requestTarget();
    try {
      return link.server() + URLDecoder.decode(path.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException strayPercent) {
      return link.server() + path;
    }
  }
}
