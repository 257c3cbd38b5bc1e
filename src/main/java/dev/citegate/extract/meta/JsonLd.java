package dev.citegate.extract.meta;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A page's JSON-LD, as a flat list of things. A script that cannot be parsed is left out. */
final class JsonLd {
  private static final int MAX_PARSED_CHARACTERS = 500_000;
  private static final int MAX_THINGS = 200;
  private static final int MAX_ECHOED_CHARACTERS = 16_000;
  private static final int MAX_ECHOED_THINGS = 20;

  /** Leaves room for the reply and the cache entry around it, whose readers bound depth too. */
  private static final int MAX_DEPTH = 24;

  private static final JsonMapper LENIENT =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
                  .enable(
                      JsonReadFeature.ALLOW_JAVA_COMMENTS,
                      JsonReadFeature.ALLOW_TRAILING_COMMA,
                      JsonReadFeature.ALLOW_SINGLE_QUOTES,
                      JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                      JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
                  .build())
          .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private static final Pattern WORK = Pattern.compile("Article|Posting|Report|Recipe|Review");
  private static final Pattern NOT_THE_PAGE =
      Pattern.compile("Comment|Organization|Person|WebSite|ImageObject|List|Navigation");

  private final List<JsonNode> things = new ArrayList<>();

  /** Those that may describe the page itself, the likeliest first. */
  private final List<JsonNode> subjects = new ArrayList<>();

  JsonLd(List<String> scripts) {
    int budget = MAX_PARSED_CHARACTERS;
    for (String script : scripts) {
      if (script.length() <= budget) {
        budget -= script.length();
        parse(script);
      }
    }
    for (JsonNode thing : things) {
      subjects.add(thing);
      if (thing.path("mainEntity").isObject()) {
        subjects.add(thing.path("mainEntity"));
      }
    }
    subjects.removeIf(thing -> is(thing, NOT_THE_PAGE));
    subjects.sort(Comparator.comparing(thing -> !is(thing, WORK)));
  }

  /** Whole things, as many as fit; none is altered. */
  List<JsonNode> echo() {
    List<JsonNode> echoed = new ArrayList<>();
    int budget = MAX_ECHOED_CHARACTERS;
    for (JsonNode thing : things) {
      int size = thing.toString().length();
      if (size <= budget && echoed.size() < MAX_ECHOED_THINGS) {
        budget -= size;
        echoed.add(thing);
      }
    }
    return List.copyOf(echoed);
  }

  /** A property of the page's subject: a string, or the name of the thing that it refers to. */
  @Nullable String get(String property) {
    for (JsonNode subject : subjects) {
      String value = text(subject.path(property));
      if (!value.isEmpty()) {
        return value;
      }
    }
    return null;
  }

  private String text(JsonNode value) {
    JsonNode one = value.isArray() ? value.path(0) : value;
    if (one.has("@id") && !one.has("name")) {
      JsonNode id = one.path("@id");
      one = things.stream().filter(thing -> thing.path("@id").equals(id)).findFirst().orElse(one);
    }
    JsonNode name = one.isObject() ? one.path(one.has("@value") ? "@value" : "name") : one;
    return name.isString() ? MetaElements.clean(name.asString()) : "";
  }

  private void parse(String script) {
    try {
      String json = script.replace("<![CDATA[", "").replace("<!--", "");
      collect(LENIENT.readTree(json));
    } catch (JacksonException ignored) {
      // Broken JSON-LD is common, and the page is no less readable for it.
    }
  }

  private void collect(JsonNode node) {
    if (node.isArray()) {
      node.forEach(this::collect);
    } else if (node.has("@graph")) {
      collect(node.path("@graph"));
    } else if (node.isObject() && !node.isEmpty() && things.size() < MAX_THINGS) {
      things.add(node);
    }
  }

  private static boolean is(JsonNode thing, Pattern types) {
    JsonNode type = thing.path("@type");
    return types.matcher(type.isString() ? type.asString() : type.toString()).find();
  }
}
