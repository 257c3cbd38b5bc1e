package dev.citegate.cli.check;

import dev.citegate.cli.problem.Kind;
import dev.citegate.cli.problem.Policy;
import dev.citegate.cli.shell.CannotCheck;
import dev.citegate.cli.shell.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.toml.TomlMapper;

/** A team's choices, from citegate.toml. */
record Config(
    Set<Kind> failOn, double minSupport, IgnoredUrls ignoreUrls, List<String> ignoreFiles) {
  static final String USUAL_NAME = "citegate.toml";

  private static final Config USUAL =
      new Config(Policy.USUAL, 0, new IgnoredUrls(List.of()), List.of());

  /** The usual file may be absent, but not one that is {@code named}. */
  static Config read(Shell shell, @Nullable String named) {
    String name = named == null ? USUAL_NAME : named;
    Path file = shell.path(name);
    if (named == null && !Files.exists(file)) {
      return USUAL;
    }
    try {
      return of(new TomlMapper().readTree(Files.readString(file).replace("\uFEFF", "")), name);
    } catch (IOException e) {
      throw new CannotCheck("read " + name, e);
    } catch (JacksonException e) {
      throw new CannotCheck(
          "%s:%d is not TOML: %s."
              .formatted(
                  name,
                  e.getLocation() == null ? 1 : e.getLocation().getLineNr(),
                  e.getOriginalMessage()));
    }
  }

  /** A key that is misspelt must not leave the gate looser than was meant, so it is an error. */
  private static Config of(JsonNode toml, String name) {
    Set<Kind> failOn = USUAL.failOn();
    double minSupport = USUAL.minSupport();
    List<String> urls = List.of();
    List<String> files = List.of();
    for (Map.Entry<String, JsonNode> setting : toml.properties()) {
      JsonNode value = setting.getValue();
      String where = setting.getKey() + " in " + name;
      switch (setting.getKey().replace('-', '_')) {
        case "fail_on" -> failOn = Policy.kinds(texts(value, where), where);
        case "min_support" ->
            minSupport = Policy.support(value.isNumber() ? value.asDouble() : Double.NaN, where);
        case "ignore_urls" -> urls = texts(value, where);
        case "ignore_files" -> files = texts(value, where);
        default ->
            throw new CannotCheck(
                where
                    + " is unknown. The keys are fail_on, min_support, ignore_urls and ignore_files.");
      }
    }
    return new Config(
        failOn, minSupport, new IgnoredUrls(urls), files.stream().map(Config::anchored).toList());
  }

  /** Git matches nothing to "./notes.md", and writes that as "/notes.md". */
  private static String anchored(String pattern) {
    return pattern.replaceFirst("^(!?)\\./", "$1/");
  }

  private static List<String> texts(JsonNode value, String where) {
    List<JsonNode> items = value.isArray() ? value.valueStream().toList() : List.of(value);
    if (!items.stream().allMatch(item -> item.isString() && !item.asString().isBlank())) {
      throw new CannotCheck(where + " must be a list of texts, such as [\"a\", \"b\"].");
    }
    return items.stream().map(JsonNode::asString).toList();
  }
}
