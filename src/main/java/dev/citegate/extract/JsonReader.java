package dev.citegate.extract;

import dev.citegate.document.Metadata;
import dev.citegate.document.Passage.Kind;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.extract.structure.Outline;
import dev.citegate.extract.text.TextRun;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;

/**
 * JSON and JSON Lines. Neighbouring values make one passage, quoted as the source has them but with
 * escapes decoded, so that a record's fields stay together. The keys above are its headings.
 */
final class JsonReader {
  private static final int MAX_DEPTH = 200;
  private static final int PASSAGE_LENGTH = 400;
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
          .build();

  private final String source;
  private final Outline outline = new Outline();
  private final TextRun run = new TextRun();
  private final List<String> keys = new ArrayList<>();
  private @Nullable String title;
  private String key = "";
  private int keyStart = -1;

  /** Where in the source the text gathered so far ends. */
  private int copiedTo;

  private JsonReader(String source) {
    this.source = source;
  }

  static Extraction read(byte[] body, ReadingContext context) {
    String source = context.textOf(body);
    JsonReader reader = new JsonReader(source);
    try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), source)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        context.deadline().check();
        reader.take(token, parser);
      }
    } catch (StreamConstraintsException e) {
      throw new Failure(
          ErrorCode.EXTRACTION_FAILURE,
          "The JSON is nested more than "
              + MAX_DEPTH
              + " deep, or has an oversized key or number.");
    } catch (JacksonException notJson) {
      // Whatever it is, a browser shows it as text.
      return PlainTextReader.read(body, context);
    }
    reader.endPassage();
    return new Extraction.Read(reader.outline.toDocument(Metadata.titled(reader.title)));
  }

  private void take(JsonToken token, JsonParser parser) {
    int start = (int) parser.currentTokenLocation().getCharOffset();
    if (token == JsonToken.PROPERTY_NAME) {
      key = TextRun.normalise(parser.currentName());
      keyStart = start;
      return;
    }
    if (token.isStructStart()) {
      endPassage();
      keys.add(key);
    } else if (token.isStructEnd()) {
      endPassage();
      keys.removeLast();
    } else {
      value(token, parser, start);
    }
    key = "";
    keyStart = -1;
  }

  private void value(JsonToken token, JsonParser parser, int start) {
    String value = parser.getString();
    if (run.length() + value.length() > PASSAGE_LENGTH || keys.isEmpty()) {
      endPassage();
    }
    if (!run.isEmpty()) {
      run.append(source.substring(copiedTo, keyStart < 0 ? start : keyStart));
      run.seam();
    }
    if (keyStart >= 0) {
      run.append('"' + key + source.substring(source.lastIndexOf('"', start - 1), start));
    }
    boolean string = token == JsonToken.VALUE_STRING;
    run.append(string ? '"' + value + '"' : value);
    copiedTo = string ? (int) parser.currentLocation().getCharOffset() : start + value.length();
    if (title == null && string && keys.size() == 1 && key.equals("title") && !value.isBlank()) {
      title = TextRun.clip(TextRun.normalise(value), PASSAGE_LENGTH);
    }
  }

  private void endPassage() {
    if (!run.isEmpty()) {
      outline.nest(keys);
      outline.addMain(run.text(), Kind.PARAGRAPH, run.seams());
      run.clear();
    }
  }
}
