package dev.citegate.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.management.ThreadMXBean;
import dev.citegate.error.Failure;
import dev.citegate.extract.Extractor;
import dev.citegate.work.Deadline;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;

/** {@code ./run bench growth}: what reading costs as bodies grow tenfold, and past the limits. */
public final class GrowthBench {
  private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final int LEAST_RUNS = 15;
  private static final String SECTION =
      """
      <section class="story-part"><h2>The foundry</h2><p>Acme opened a <a href="/leeds">second
      foundry</a> in Leeds, doubling the number of pump casings that it can pour.</p>
      <ul class="share"><li><a href="/mail">Send by mail</a></li></ul></section>
      """;
  private static final String SPANS = "<tr><td colspan=2000000000 rowspan=2000000000>a<td>b";

  private GrowthBench() {}

  public static void main(String[] arguments) throws IOException {
    System.out.println("body                              KB  CPU ms  allocated MB  outcome");
    for (int times : new int[] {1, 10, 30}) {
      measure("usual page, times " + times, "<html>" + SECTION.repeat(600 * times));
    }
    for (int depth : new int[] {10_000, 100_000}) {
      measure(depth + " nested elements", "<div>".repeat(depth) + "Deep down.");
    }
    for (int rows : new int[] {1_000, 10_000}) {
      measure(rows + " rows of huge spans", "<table><tr><th>A<th>B" + SPANS.repeat(rows));
    }
    for (int count : new int[] {1_000, 10_000}) {
      measure(count + " styled formulas", "<html>" + styled(count));
    }
    for (int mebibytes : new int[] {100, 1000}) {
      measure("PDF inflating to " + mebibytes + " MiB", inflatingPdf(mebibytes));
    }
  }

  /**
   * Prints the cheapest run, which is the one that the compiler and the machine disturbed least.
   */
  private static void measure(String name, String content) {
    byte[] body = content.getBytes(ISO_8859_1);
    long nanos = Long.MAX_VALUE;
    long bytes = Long.MAX_VALUE;
    String outcome = "read";
    // A small body needs more runs before the compiler has caught up.
    int runs = LEAST_RUNS * Math.max(1, 2_000_000 / (body.length + 100_000));
    for (int run = 0; run < runs; run++) {
      long startNanos = THREAD.getCurrentThreadCpuTime();
      long startBytes = THREAD.getCurrentThreadAllocatedBytes();
      try {
        Extractor.extract(body, null, "", Deadline.after(Duration.ofMinutes(1)));
      } catch (Failure refusal) {
        outcome = refusal.getMessage();
      }
      nanos = Math.min(nanos, THREAD.getCurrentThreadCpuTime() - startNanos);
      bytes = Math.min(bytes, THREAD.getCurrentThreadAllocatedBytes() - startBytes);
    }
    System.out.printf(
        Locale.ROOT,
        "%-28s %7d %7.1f %13.1f  %s%n",
        name,
        body.length / 1000,
        nanos / 1e6,
        bytes / 1e6,
        outcome);
  }

  /** Each paragraph has a footnote mark, a formula, and a rule of its own that hides a word. */
  private static String styled(int count) {
    return IntStream.range(0, count)
        .mapToObj(
            n ->
                """
                <style>.p%1$d > i{display:none}</style><p class=p%1$d>It loses<sup>1</sup> <i>not</i>
                <math><mfrac><mn>1</mn><mn>5</mn></mfrac></math> of its head.
                """
                    .formatted(n))
        .collect(Collectors.joining());
  }

  private static String inflatingPdf(int mebibytes) throws IOException {
    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(deflated)) {
      for (int i = 0; i < mebibytes; i++) {
        out.write(new byte[1 << 20]);
      }
    }
    return """
        %%PDF-1.4
        1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
        2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
        3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R>> endobj
        4 0 obj <</Filter/FlateDecode/Length %d>> stream
        %s
        endstream endobj
        trailer <</Root 1 0 R>>
        %%%%EOF"""
        .formatted(deflated.size(), deflated.toString(ISO_8859_1));
  }
}
