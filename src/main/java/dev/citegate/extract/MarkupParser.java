package dev.citegate.extract;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.extract.structure.Limit;
import dev.citegate.extract.text.Encodings;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;

/**
 * Parses HTML and XML with jsoup, which loads no DTD and no external entity. It counts elements as
 * they are made, because repairing unclosed tags can make a dozen from each that is written.
 */
final class MarkupParser {
  /** Each element costs a few hundred bytes of memory, however short its tag. */
  private static final Limit ELEMENTS = new Limit(250_000, "elements");

  /** Comments and stray end tags make nodes too, and counting them costs next to nothing. */
  private static final Limit TAGS = new Limit(500_000, "tags");

  private static final Limit ATTRIBUTES = new Limit(1_000_000, "attributes");

  /** Each repair of an unclosed tag repeats its attributes, and each copy is read. */
  private static final Limit ATTRIBUTE_CHARACTERS =
      new Limit(24_000_000, "characters in attributes");

  /** The list is split into its names, each of which takes many times its length in memory. */
  private static final Limit CLASS_CHARACTERS =
      new Limit(100_000, "characters in one element's classes");

  /** Browsers too stop nesting here, and put deeper elements side by side. */
  private static final int MAX_DEPTH = 512;

  private static final int LONGEST_PROLOGUE = 200;

  /** A label that could be read as ASCII is wrong if it says UTF-16. */
  private static final Pattern XML_ENCODING =
      Pattern.compile("\\s*+<\\?xml[^>]{0,40}encoding\\s*=\\s*[\"'](?!(?i)utf-?16)([\\w.:-]+)");

  private MarkupParser() {}

  /** With no charset in the context, the markup's own label counts. */
  static Document parse(byte[] body, ReadingContext context, Parser parser) {
    Charset declared = context.charsetOf(body);
    Matcher prologue = XML_ENCODING.matcher(Encodings.decodeStart(body, LONGEST_PROLOGUE, UTF_8));
    String text =
        Encodings.decodeMarkup(
            body,
            declared == null && prologue.lookingAt()
                ? Encodings.ofLabel(prologue.group(1))
                : declared);
    TAGS.check(countTags(text));
    try (StreamParser stream = new StreamParser(parser.setMaxDepth(MAX_DEPTH))) {
      int elements = 0;
      int attributes = 0;
      long attributeCharacters = 0;
      for (Iterator<Element> made =
              stream.parse(timed(text, context.deadline()), context.url()).iterator();
          made.hasNext(); ) {
        Element element = made.next();
        attributes += element.attributesSize();
        attributeCharacters += attributeCharacters(element);
        ELEMENTS.check(++elements);
        ATTRIBUTES.check(attributes);
        ATTRIBUTE_CHARACTERS.check(attributeCharacters);
        CLASS_CHARACTERS.check(element.attr("class").length());
      }
      return stream.document();
    }
  }

  /** HTML that another format carries or renders to. */
  static Document parseSnippet(String html, Deadline deadline) {
    return parse(
        ("<body>" + html).getBytes(UTF_8),
        ReadingContext.of("text/html; charset=utf-8", "", deadline),
        Parser.htmlParser());
  }

  private static Reader timed(String text, Deadline deadline) {
    return new StringReader(text) {
      @Override
      public int read(char[] into, int offset, int length) throws IOException {
        deadline.check();
        return super.read(into, offset, length);
      }
    };
  }

  private static long attributeCharacters(Element element) {
    long characters = 0;
    if (element.attributesSize() > 0) {
      for (Attribute attribute : element.attributes()) {
        characters += attribute.getKey().length() + attribute.getValue().length();
      }
    }
    return characters;
  }

  private static int countTags(String text) {
    int tags = 0;
    for (int at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
      tags++;
    }
    return tags;
  }
}
