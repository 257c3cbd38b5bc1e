package dev.citegate.extract.meta;

import static java.util.regex.Pattern.CASE_INSENSITIVE;
import static java.util.regex.Pattern.UNICODE_CASE;

import dev.citegate.extract.html.Layout;
import dev.citegate.extract.html.TextBlock;
import dev.citegate.extract.meta.DateText.FoundDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The dates that stand in a page's body, judged by their labels and by where they stand. */
final class Datelines {
  private enum Label {
    NONE,
    /** Its element is named as a date or a byline. */
    DATE,
    PUBLISHED,
    /** Microdata or a microformat says that it is the date of publication. */
    MARKED,
    MODIFIED
  }

  /** {@code distance} is to the headline, or failing that to the edge of the main text. */
  private record Dateline(String date, Label label, int distance) {}

  private static final Pattern MODIFIED =
      words(
          "updat|modifi|edited|revised|reviewed|aktualis|geändert|änderung|bearbeitet|\\bstand\\b|mise? à jour"
              + "|actualiza|atualiza|aggiorna|bijgewerkt|gewijzigd|aktualiz|обновл|güncelle|更新|수정");
  private static final Pattern PUBLISHED =
      words(
          "publi|posted|released|written|created|veröffentlich|erstellt|erschienen|geschrieben"
              + "|verfasst|gepostet|datum|\\bdate\\b(?! of)|pubblica|geplaatst|опубликов|发布|發布|公開|投稿|입력");
  private static final Pattern DATE_CLASS =
      words("date|datum|time|byline|meta|posted|publish|info");
  private static final Pattern PLACE =
      Pattern.compile("(?:\\p{Lu}[^\\d]{1,35}(?:,|, den| vom| ?[-–(]) ?)?");
  private static final Pattern AFTER_OPENING = Pattern.compile("\\)|[.:] | ?[-–—/(|]| \\p{Lu}");
  private static final Pattern BYLINE =
      words(
          "(?:by|von|par|por) |\\d|(?:(?:this|dieser|cet?) .{0,30}|last |first |zuletzt )?(?:"
              + PUBLISHED.pattern()
              + "|"
              + MODIFIED.pattern()
              + ")");

  /** Lengths, in characters. */
  private static final int OPENING = 60;

  private static final int LONGEST_DATELINE = 160;
  private static final int LABEL_REACH = 28;

  /** Distances, in blocks. */
  private static final int BESIDE = 6;

  private static final int NEAR = 14;
  private static final int MAX_DATED_ELEMENTS = 300;
  private static final int FAR = 2 * NEAR;

  // What makes a dateline count as further from the headline than it is.
  private static final double ABOVE_HEADLINE_FACTOR = 1.5;
  private static final int TEXT_START_DISTANCE = 3;
  private static final int OPENING_DISTANCE = 2;

  private final List<Dateline> datelines = new ArrayList<>();
  private final DateText reader;
  private final List<TextBlock> blocks;
  private final int headline;
  private int firstMain = -1;
  private int lastMain = -1;

  Datelines(Layout layout, int headline, List<Element> dated, DateText reader) {
    this.reader = reader;
    this.blocks = layout.blocks();
    for (int i = 0; i < blocks.size(); i++) {
      if (blocks.get(i).main()) {
        firstMain = firstMain < 0 ? i : firstMain;
        lastMain = i;
      }
    }
    this.headline = headline >= 0 ? headline : Math.max(0, firstMain);
    layout
        .positions(dated.subList(0, Math.min(dated.size(), MAX_DATED_ELEMENTS)))
        .forEach(this::readElement);
    for (int i = 0; i < blocks.size(); i++) {
      if (distance(i) <= FAR || i >= blocks.size() - NEAR) {
        readText(i);
      }
    }
    datelines.sort(Comparator.comparingInt(Dateline::distance));
  }

  @Nullable String markedPublished() {
    return nearest(line -> line.label() == Label.MARKED && line.distance() <= FAR);
  }

  @Nullable String besideHeadline() {
    String labelled = nearest(line -> line.label() == Label.PUBLISHED && line.distance() <= BESIDE);
    return labelled != null
        ? labelled
        : nearest(line -> line.label() != Label.MODIFIED && line.distance() <= BESIDE);
  }

  @Nullable String printedBesideHeadline() {
    return nearest(
        line ->
            line.label() != Label.MODIFIED
                && line.distance() <= BESIDE
                && !line.date().contains("T"));
  }

  @Nullable String furtherOff() {
    return nearest(
        line ->
            switch (line.label()) {
              case MARKED, PUBLISHED -> line.distance() <= FAR;
              case DATE, NONE -> line.distance() <= NEAR;
              case MODIFIED -> false;
            });
  }

  /** For a page whose layout misled: the one day that all its datelines give. */
  @Nullable String undisputed() {
    List<String> dates =
        datelines.stream()
            .filter(line -> line.label() != Label.MODIFIED && line.label() != Label.NONE)
            .map(Dateline::date)
            .toList();
    return DateText.agreed(dates);
  }

  @Nullable String modified() {
    return nearest(line -> line.label() == Label.MODIFIED);
  }

  private @Nullable String nearest(Predicate<Dateline> wanted) {
    return datelines.stream().filter(wanted).map(Dateline::date).findFirst().orElse(null);
  }

  private int distance(int index) {
    int fromHeadline =
        index >= headline
            ? index - headline
            : 1 + (int) ((headline - index) * ABOVE_HEADLINE_FACTOR);
    int fromStart = TEXT_START_DISTANCE + Math.abs(index - firstMain);
    int fromEnd = BESIDE + 1 + Math.abs(index - lastMain);
    return Math.min(fromHeadline, Math.min(fromStart, fromEnd));
  }

  private void readElement(Element element, int index) {
    String date = null;
    for (String attribute : List.of("datetime", "content", "title")) {
      date = date != null ? date : reader.parse(element.attr(attribute));
    }
    if (date == null || index >= blocks.size() || blocks.get(index).foreign()) {
      return;
    }
    String names = element.attr("itemprop") + element.attr("property") + element.className();
    Label label = Label.DATE;
    // Without initials, to match both "datePublished" and "published".
    if (names.contains("ublished") || element.hasAttr("pubdate")) {
      label = Label.MARKED;
    } else if (MODIFIED.matcher(names).find() || isCalledModified(element, blocks.get(index))) {
      label = Label.MODIFIED;
    } else if (element.hasAttr("itemprop") && !names.contains("reated")) {
      // Microdata names some other date, such as the start of an event.
      return;
    }
    datelines.add(new Dateline(date, label, distance(index)));
  }

  private static boolean isCalledModified(Element time, TextBlock block) {
    String text = block.text();
    if (text.length() > LONGEST_DATELINE) {
      return false;
    }
    String own = time.ownText();
    int at = Math.max(0, text.indexOf(own));
    String label = text.substring(Math.max(0, at - LABEL_REACH), at);
    return MODIFIED.matcher(label + own.split("\\d", 2)[0]).find();
  }

  private void readText(int index) {
    TextBlock block = blocks.get(index);
    String text = block.text();
    if (block.foreign()) {
      return;
    }
    // A date in a sentence is what the page is about, not when it was written.
    boolean sentence = block.main() && block.endsSentence() && !BYLINE.matcher(text).lookingAt();
    if (text.length() > LONGEST_DATELINE || index == headline || sentence) {
      readOpening(index);
      return;
    }
    int previousEnd = 0;
    for (FoundDate found : reader.findAll(text)) {
      int from = Math.min(found.start(), Math.max(previousEnd, found.start() - LABEL_REACH));
      String before = text.substring(from, found.start());
      if (found.start() == 0 && index > 0 && blocks.get(index - 1).text().length() < LABEL_REACH) {
        before = blocks.get(index - 1).text().replaceAll(".*\\d.*", "");
      }
      previousEnd = found.end();
      Label label = label(before, block);
      // In a table or a list of facts, a date with another label is one of the facts.
      boolean fact = block.main() && (!block.cells().isEmpty() || block.isDefinition());
      if (label == Label.PUBLISHED || label == Label.MODIFIED || !fact) {
        datelines.add(new Dateline(found.iso(), label, distance(index)));
      }
    }
  }

  /** Press releases open with their date: "Bonn, 3 May 2021 - The ...". */
  private void readOpening(int index) {
    String text = blocks.get(index).text();
    for (FoundDate found : reader.findAll(text.substring(0, Math.min(text.length(), OPENING)))) {
      if (PLACE.matcher(text).region(0, found.start()).matches()
          && AFTER_OPENING.matcher(text).region(found.end(), text.length()).lookingAt()) {
        datelines.add(new Dateline(found.iso(), Label.DATE, distance(index) + OPENING_DISTANCE));
      }
    }
  }

  private static Label label(String before, TextBlock block) {
    if (MODIFIED.matcher(before).find()) {
      return Label.MODIFIED;
    }
    if (PUBLISHED.matcher(before).find()) {
      return Label.PUBLISHED;
    }
    return DATE_CLASS.matcher(block.classNames()).find() ? Label.DATE : Label.NONE;
  }

  private static Pattern words(String alternatives) {
    return Pattern.compile(alternatives, CASE_INSENSITIVE | UNICODE_CASE);
  }
}
