package dev.citegate.report.cited;

import dev.citegate.document.Document;
import dev.citegate.document.Reference;
import dev.citegate.error.Failure;
import dev.citegate.error.Warning;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.source.Source;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What came of reading one {@link Reference}. */
public sealed interface CitedSource {
  Reference reference();

  /** Null if no server answered, or none was asked. */
  Source.@Nullable Answer answer();

  LinkStatus linkStatus();

  List<Warning> warnings();

  /**
   * A page or text that is ready to be judged.
   *
   * @param url where a link to it leads; null for a text that came with no web address
   */
  record Read(
      Reference reference,
      Source.@Nullable Answer answer,
      @Nullable String url,
      Document document,
      Page page,
      boolean fromCache,
      List<Warning> warnings)
      implements CitedSource {
    /** {@code URI} has no host for names that browsers accept, such as one with an underscore. */
    private static final Pattern HOST = Pattern.compile("://(\\[[^]]*]|[^/:?#]*)");

    @Override
    public LinkStatus linkStatus() {
      return LinkStatus.OK;
    }

    /** Empty without a URL. */
    public String host() {
      return hostOf(url);
    }

    static String hostOf(@Nullable String url) {
      Matcher host = HOST.matcher(url == null ? "" : url);
      return host.find() ? host.group(1) : "";
    }
  }

  /** One that could not be read. */
  record Unread(Reference reference, Source.Unreadable source) implements CitedSource {
    public Failure failure() {
      return source.failure();
    }

    @Override
    public Source.@Nullable Answer answer() {
      return source.answer();
    }

    @Override
    public LinkStatus linkStatus() {
      return LinkStatus.of(source);
    }

    @Override
    public List<Warning> warnings() {
      return List.of(Warning.of(failure()));
    }
  }

  static List<Read> read(List<CitedSource> sources) {
    return sources.stream().filter(Read.class::isInstance).map(Read.class::cast).toList();
  }
}
