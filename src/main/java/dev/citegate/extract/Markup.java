package dev.citegate.extract;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.extract.text.Encodings;
import dev.citegate.work.Deadline;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Parses HTML and XML with jsoup, which loads no DTD and no external entity, within limits. */
final class Markup {
  /** Each element costs a few hundred bytes of memory, however short its tag. */
  static final int MAX_ELEMENTS = 250_000;

  /** Browsers too stop nesting here, and put deeper elements side by side. */
  private static final int MAX_DEPTH = 512;

  private Markup() {}

  static Document parse(
      byte[] body, @Nullable Charset declared, String url, Parser parser, Deadline deadline) {
    refuseTooManyElements(body);
    parser.setMaxDepth(MAX_DEPTH);
    Document page = parseAs(body, declared, url, parser, deadline);
    if (declared != null) {
      return page;
    }
    Charset meant = labelledInside(page);
    return meant.equals(page.charset()) ? page : parseAs(body, meant, url, parser, deadline);
  }

  private static Charset labelledInside(Document page) {
    Element meta = page.selectFirst("meta[charset], meta[http-equiv=content-type]");
    Charset labelled;
    if (meta == null) {
      labelled = Encodings.ofLabel(page.charset().name());
    } else if (meta.hasAttr("charset")) {
      labelled = Encodings.ofLabel(meta.attr("charset"));
    } else {
      labelled = Encodings.ofContentType(meta.attr("content"));
    }
    // A label that could be read as ASCII is wrong if it says UTF-16.
    return labelled == null || labelled.name().startsWith("UTF-") ? UTF_8 : labelled;
  }

  private static Document parseAs(
      byte[] body, @Nullable Charset charset, String url, Parser parser, Deadline deadline) {
    try (InputStream bytes =
        new ByteArrayInputStream(body) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            deadline.check();
            return super.read(into, offset, length);
          }
        }) {
      return Jsoup.parse(bytes, charset == null ? null : charset.name(), url, parser);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void refuseTooManyElements(byte[] body) {
    int opened = 0;
    for (int i = 0; i + 1 < body.length; i++) {
      if (body[i] == '<' && body[i + 1] != '/') {
        opened++;
      }
    }
    Outline.refuseOver(opened, MAX_ELEMENTS, "elements");
  }
}
