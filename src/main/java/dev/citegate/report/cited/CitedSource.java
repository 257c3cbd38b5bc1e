package dev.citegate.report.cited;

import dev.citegate.document.Document;
import dev.citegate.document.Reference;
import dev.citegate.error.Failure;
import dev.citegate.error.Warning;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.source.Consultation;
import dev.citegate.source.ReferenceCheck;
import dev.citegate.source.Source;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What came of reading one {@link Reference}. */
public sealed interface CitedSource {
  Reference reference();

  /** Null if no server answered, or none was asked. */
  Source.@Nullable Answer answer();

  LinkStatus linkStatus();

  List<Warning> warnings();

  /** Null unless the source is taken for a paper. */
  @Nullable ReferenceCheck paper();

  /** Whether a buyer has learnt something of the source itself, whatever comes of its claims. */
  default boolean isFinding() {
    ReferenceCheck paper = paper();
    return linkStatus() == LinkStatus.DEAD
        || (paper != null && paper.status() != ReferenceCheck.Status.UNKNOWN);
  }

  /**
   * A page or text that is ready to be judged.
   *
   * @param url where a link to it leads; null for a text that came with no web address
   * @param copy what was read in place of the link's page, if anything
   */
  record Read(
      Reference reference,
      Source.@Nullable Answer answer,
      @Nullable String url,
      Document document,
      Page page,
      boolean fromCache,
      List<Warning> warnings,
      LinkStatus linkStatus,
      Consultation.@Nullable Copy copy,
      @Nullable ReferenceCheck paper)
      implements CitedSource {
    /** {@code URI} has no host for names that browsers accept, such as one with an underscore. */
    private static final Pattern HOST = Pattern.compile("://(\\[[^]]*]|[^/:?#]*)");

    /** If so, the paper may well say what this text does not. */
    public boolean isAbstract() {
      return copy != null && copy.origin() == Consultation.Origin.ABSTRACT;
    }

    /** Roughly, with its index. */
    long heapBytes() {
      return document.heapBytes() + page.heapBytes();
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
  record Unread(
      Reference reference,
      Source.Unreadable source,
      @Nullable ReferenceCheck paper,
      List<Warning> ofLookups)
      implements CitedSource {
    public Unread(Reference reference, Source.Unreadable source) {
      this(reference, source, null, List.of());
    }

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
      return Stream.concat(Stream.of(Warning.of(failure())), ofLookups.stream()).toList();
    }
  }

  static List<Read> read(List<CitedSource> sources) {
    return sources.stream().filter(Read.class::isInstance).map(Read.class::cast).toList();
  }
}
