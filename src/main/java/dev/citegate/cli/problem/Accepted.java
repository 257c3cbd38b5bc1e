package dev.citegate.cli.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.cli.shell.CannotCheck;
import dev.citegate.cli.shell.WholeFile;
import dev.citegate.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** The faults that a team has looked at and lets pass, kept in a file beside its drafts. */
public record Accepted(Set<Entry> entries) {
  /** Each value on its own line, so that a change is easy to review and to merge. */
  private static final DefaultPrettyPrinter LINES =
      new DefaultPrettyPrinter(
              Separators.createDefaultInstance()
                  .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                  .withArrayEmptySeparator(""))
          .withArrayIndenter(DefaultIndenter.SYSTEM_LINEFEED_INSTANCE);

  /**
   * What a reviewer reads is all that is matched. It has no line number, and its spaces are evened
   * out, so that a sentence may be moved or wrapped anew.
   */
  public record Entry(
      String file, String problem, String sentence, List<String> sources, List<String> evidence) {
    public Entry {
      Objects.requireNonNull(file);
      Objects.requireNonNull(problem);
      sentence = Words.onOneLine(sentence);
      sources = sources.stream().distinct().sorted().toList();
      evidence = evidence.stream().map(Words::onOneLine).distinct().sorted().toList();
    }
  }

  private record Stored(List<Entry> accepted) {
    Stored {
      accepted = List.copyOf(accepted);
    }
  }

  /** Without the file, nothing is accepted. */
  public static Accepted read(Path file, String name) {
    try {
      Stored stored =
          Files.exists(file)
              ? Json.MAPPER.readValue(Files.readAllBytes(file), Stored.class)
              : new Stored(List.of());
      return new Accepted(Set.copyOf(stored == null ? List.of() : stored.accepted()));
    } catch (IOException e) {
      throw new CannotCheck("read " + name, e);
    } catch (JacksonException e) {
      throw new CannotCheck(
          "%s is damaged near line %d; repair it, or delete it and use --accept again."
              .formatted(name, e.getLocation() == null ? 1 : e.getLocation().getLineNr()));
    }
  }

  /**
   * With what fails in {@code checked}, and without what is no longer wrong there. Entries for
   * other files stay for as long as those files do.
   */
  public Accepted updated(Collection<CheckedFile> checked, Path folder) {
    List<String> names = checked.stream().map(CheckedFile::name).toList();
    Stream<Entry> others =
        entries.stream()
            .filter(each -> !names.contains(each.file()))
            .filter(each -> folder.resolve(each.file()).toFile().exists());
    Stream<Entry> own =
        checked.stream()
            .flatMap(CheckedFile::faults)
            .filter(fault -> fault.outcome() != Outcome.WARNING)
            .map(Fault::identity);
    return new Accepted(Set.copyOf(Stream.concat(others, own).toList()));
  }

  public void write(Path file, String name) {
    var stored =
        new Stored(entries.stream().sorted(Comparator.comparing(Entry::toString)).toList());
    try {
      String json = Json.MAPPER.writer().with(LINES).writeValueAsString(stored);
      WholeFile.write(file, (json + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      throw new CannotCheck("write " + name, e);
    }
  }
}
