package dev.citegate.bench;

import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** One round of requests on loopback connections that are kept open, each waiting for its reply. */
record Load(double perSecond, List<Double> sortedMillis) {
  private static final Duration LONGEST_ROUND = Duration.ofMinutes(10);

  /** Fails if any reply has another status, so that refusals are never counted as speed. */
  static Load run(int port, int connections, int count, Supplier<byte[]> requests, int status) {
    var left = new AtomicInteger(count);
    Deadline deadline = Deadline.after(LONGEST_ROUND);
    long start = System.nanoTime();
    List<List<Double>> times =
        Parallel.map(
            IntStream.range(0, connections).boxed().toList(),
            n -> {
              var millis = new ArrayList<Double>();
              try (HttpLink link = HttpLink.to(port)) {
                while (left.getAndDecrement() > 0) {
                  deadline.check();
                  byte[] request = requests.get();
                  long sent = System.nanoTime();
                  int answered = link.call(request);
                  millis.add((System.nanoTime() - sent) / 1e6);
                  if (answered != status) {
                    throw new IllegalStateException(
                        "Port " + port + " answered " + answered + ", not " + status);
                  }
                }
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
              return millis;
            });
    return new Load(
        count / ((System.nanoTime() - start) / 1e9),
        times.stream().flatMap(List::stream).sorted().toList());
  }

  double millisAt(double quantile) {
    return quantile(sortedMillis, quantile);
  }

  static double quantile(List<Double> values, double quantile) {
    return values.stream()
        .sorted()
        .skip((long) (quantile * (values.size() - 1) + 0.5))
        .findFirst()
        .orElse(Double.NaN);
  }
}
