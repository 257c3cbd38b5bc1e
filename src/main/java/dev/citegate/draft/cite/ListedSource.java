package dev.citegate.draft.cite;

import dev.citegate.document.Reference;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A source, and the label by which marks cite it, if it has one. */
public record ListedSource(@Nullable String id, Reference reference) {
  private static final Pattern AROUND_A_LABEL = Pattern.compile("^[\\[【^@]{1,2}|[\\]】]$");
  private static final Pattern SPACES = Pattern.compile("\\s+");

  /** What it was sent as, or else the words of an entry that has no link to name it by. */
  public @Nullable String title() {
    return reference.url() == null && reference.title() == null
        ? reference.entry()
        : reference.title();
  }

  /** The same for "Note-A", "^note-a" and "[note-a]". */
  public static String key(String label) {
    String bare = AROUND_A_LABEL.matcher(label.strip()).replaceAll("");
    return SPACES.matcher(bare).replaceAll(" ").toLowerCase(Locale.ROOT);
  }
}
