package dev.citegate.bench.verdicts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.document.TextRange;
import dev.citegate.hash.Sha256;
import dev.citegate.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Reads the folder that {@code src/bench/verdicts/assemble.sh} lays out. Each subfolder has a
 * format of its own.
 */
public final class Cases {
  private static final String HELD_OUT = "-held-out";
  private static final Pattern FAULT = Pattern.compile("\\{\\{(.*?)}}");

  /** One sentence in this many is also put to its page without its evidence. */
  private static final int ONE_WITHOUT_EVIDENCE_IN = 13;

  private final Path folder;
  private final List<Case> cases = new ArrayList<>();

  private Cases(Path folder) {
    this.folder = folder;
  }

  public static List<Case> under(Path folder) throws IOException {
    var all = new Cases(folder);
    all.read("claims", all::addClaim);
    all.read("training", all::addTraining);
    all.read("edits", all::addEdits);
    all.read("pages", all::addPage);
    return all.cases;
  }

  private void read(String format, BiConsumer<String, JsonNode> adding) throws IOException {
    if (Files.isDirectory(folder.resolve(format))) {
      try (Stream<Path> files = Files.list(folder.resolve(format))) {
        for (Path file :
            files.filter(each -> each.toString().endsWith(".jsonl")).sorted().toList()) {
          String set = file.getFileName().toString().replace(".jsonl", "");
          Files.readAllLines(file).forEach(line -> adding.accept(set, Json.MAPPER.readTree(line)));
        }
      }
    }
  }

  /** A third is kept out, by page. */
  private void addClaim(String set, JsonNode json) {
    String title = json.path("title").asString("");
    List<String> paragraphs = strings(json.path("paragraphs"));
    boolean saved = json.has("file");
    String group = saved ? json.get("file").asString() : title + paragraphs.getFirst();
    cases.add(
        new Case(
            set.replace(HELD_OUT, ""),
            "",
            group,
            saved ? set.endsWith(HELD_OUT) : hash(group) % 3 == 0,
            json.required("question").asString(),
            json.path("label").stringValue(null),
            strings(json.path("gold")),
            null,
            saved
                ? file(group)
                : Source.article(json.path("language").asString("en"), title, paragraphs)));
  }

  private void addTraining(String set, JsonNode json) {
    String group = json.required("group").asString();
    String claim = json.required("claim").asString();
    List<TextRange> faults =
        json.path("spans").isArray()
            ? json.get("spans")
                .valueStream()
                .map(span -> new TextRange(span.get(0).asInt(), span.get(1).asInt()))
                .toList()
            : null;
    cases.add(
        new Case(
            set,
            "",
            group,
            isInTheFifth(group),
            claim,
            json.required("supported").asBoolean() ? Case.SUPPORTED : Case.UNSUPPORTED,
            List.of(),
            faults,
            Source.article("en", "", json.required("evidence").asString().lines().toList())));
  }

  /**
   * A true sentence, as it is or harmlessly edited, and one of its two faulty edits. A pass of the
   * model costs the same for each, and a new sentence teaches more than a third edit does.
   */
  private void addEdits(String set, JsonNode json) {
    String file = json.required("file").asString();
    String sentence = json.required("true").asString();
    List<String> evidence = strings(json.path("evidence"));
    boolean heldOut = isInTheFifth(file);
    int lot = hash(sentence);
    String language = json.path("language").asString("");
    boolean harmless = lot % 2 == 1 && json.has("harmless");
    String added = harmless ? json.path("harmless_evidence").stringValue(null) : null;
    var truth =
        new Case(
            set,
            json.has("derived") && language.isEmpty() ? "derived" : language,
            file,
            heldOut,
            harmless ? edited(sentence, json.get("harmless")) : sentence,
            Case.SUPPORTED,
            Stream.concat(evidence.stream(), Stream.ofNullable(added)).toList(),
            List.of(),
            file(file));
    var forms = new ArrayList<>(List.of(truth));
    String fault = lot / 2 % 2 == 0 ? "error" : "absent";
    if (json.has(fault)) {
      String faulty = edited(sentence, json.get(fault));
      forms.add(
          new Case(
              set,
              language.isEmpty() ? json.path(fault + "_kind").asString("") : language,
              file,
              heldOut,
              faulty,
              fault.equals("error") ? Case.CONTRADICTED : Case.INCONCLUSIVE,
              evidence,
              List.of(changed(sentence, faulty)),
              file(file)));
    }
    cases.addAll(forms);
    cases.addAll(LeadIns.before(forms, json));
    if (lot % ONE_WITHOUT_EVIDENCE_IN == 0 && !evidence.isEmpty()) {
      cases.add(
          new Case(
              "left-out",
              "",
              file,
              heldOut,
              sentence,
              Case.INCONCLUSIVE,
              List.of(),
              null,
              file(file).without(evidence)));
    }
  }

  /** A short page with claims whose faults are in double braces. */
  private void addPage(String set, JsonNode json) {
    String html = json.required("html").asString();
    for (JsonNode claim : json.required("claims")) {
      String marked = claim.get(1).asString();
      var faults = new ArrayList<TextRange>();
      FAULT
          .matcher(marked)
          .results()
          .forEach(
              fault -> {
                int start = fault.start() - "{{}}".length() * faults.size();
                faults.add(new TextRange(start, start + fault.group(1).length()));
              });
      cases.add(
          new Case(
              set.replace(HELD_OUT, ""),
              json.required("kind").asString(),
              html,
              set.endsWith(HELD_OUT) || isInTheFifth(html),
              FAULT.matcher(marked).replaceAll("$1"),
              claim.get(0).asString(),
              List.of(),
              faults,
              Source.article(
                  json.path("language").asString("en"), json.required("title").asString(), html)));
    }
  }

  private static String edited(String sentence, JsonNode edit) {
    return sentence.replaceFirst(
        Pattern.quote(edit.get(0).asString()), Matcher.quoteReplacement(edit.get(1).asString()));
  }

  /** The whole words that an edit brought in, or the one after those that it dropped. */
  private static TextRange changed(String before, String after) {
    List<MatchResult> old = Pattern.compile("[\\p{L}\\p{N}%$]+").matcher(before).results().toList();
    List<MatchResult> now = Pattern.compile("[\\p{L}\\p{N}%$]+").matcher(after).results().toList();
    int most = Math.min(old.size(), now.size() - 1);
    int first = 0;
    while (first < most && old.get(first).group().equals(now.get(first).group())) {
      first++;
    }
    int kept = 0;
    while (first + kept < most
        && old.get(old.size() - 1 - kept).group().equals(now.get(now.size() - 1 - kept).group())) {
      kept++;
    }
    return new TextRange(now.get(first).start(), now.get(now.size() - 1 - kept).end());
  }

  private Source file(String name) {
    return Source.saved(folder.resolve("files").resolve(name));
  }

  private static boolean isInTheFifth(String group) {
    return hash(group) % 5 == 0;
  }

  private static int hash(String text) {
    return Byte.toUnsignedInt(Sha256.newDigest().digest(text.getBytes(UTF_8))[0]);
  }

  private static List<String> strings(JsonNode array) {
    return array.valueStream().map(JsonNode::asString).toList();
  }
}
