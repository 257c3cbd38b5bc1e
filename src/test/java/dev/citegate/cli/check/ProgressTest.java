package dev.citegate.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.cli.shell.Shell;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final AtomicLong nanos = new AtomicLong();

  @Test
  void theTimeLeftGoesByTheSentencesThatTookTime() {
    try (var progress = new Progress(shell(""), 150, () -> 2, nanos::get)) {
      nanos.addAndGet(Duration.ofSeconds(20).toNanos());
      progress.judging();
      progress.skipped(100);
      IntStream.range(0, 10).forEach(each -> progress.checked());
      nanos.addAndGet(Duration.ofSeconds(10).toNanos());
      progress.tell();
      progress.tell();
    }
    assertThat(err.toString(StandardCharsets.UTF_8))
        .isEqualTo("110 of 150 sentences, about 40 s left; waiting for 2 sources\n");
  }

  @Test
  void aTerminalHasOneLineThatIsGoneAtTheEnd() {
    try (var progress = new Progress(shell("2"), 3, () -> 0, nanos::get)) {
      progress.tell();
    }
    assertThat(err.toString(StandardCharsets.UTF_8))
        .isEqualTo("\r\u001B[K0 of 3 sentences\r\u001B[K");
  }

  private Shell shell(String terminals) {
    return new Shell(Path.of(""), InputStream.nullInputStream(), err, err, name -> null, terminals);
  }
}
