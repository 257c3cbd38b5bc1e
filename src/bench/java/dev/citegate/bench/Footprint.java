package dev.citegate.bench;

import dev.citegate.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a JVM on Linux holds. */
record Footprint(long liveHeapMb, long threads, long openFiles, long peakResidentMb) {
  /** Collects garbage first, so that the heap is what is really kept. */
  static Footprint of(long pid) throws IOException {
    String histogram =
        Programs.run(
            Path.of(Programs.JAVA_HOME, "bin", "jcmd").toString(), "" + pid, "GC.class_histogram");
    String status = Files.readString(Path.of("/proc/" + pid + "/status"));
    try (Stream<Path> files = Files.list(Path.of("/proc/" + pid + "/fd"))) {
      return new Footprint(
          number("Total +\\d+", histogram) >> 20,
          number("Threads:", status),
          files.count(),
          number("VmHWM:", status) >> 10);
    }
  }

  private static long number(String label, String text) {
    return Long.parseLong(
        Pattern.compile(label + "\\s+(\\d+)")
            .matcher(text)
            .results()
            .findFirst()
            .orElseThrow()
            .group(1));
  }
}
