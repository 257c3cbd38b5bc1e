package dev.citegate.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.testing.Script;
import dev.citegate.testing.TestSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoIT {
  @Test
  void theDemoBuysEachReportIgnoresARealDeploymentsSettingsAndLeavesNothingBehind(@TempDir Path folder)
      throws IOException {
    Path temporary = Files.createDirectory(folder.resolve("with space"));
    Map<String, String> environment =
        TestSettings.environment(
            "TMPDIR", temporary.toString(),
            "DATA_DIR", temporary.resolve("real").toString(),
            "X402_NETWORK", "eip155:8453",
            "X402_PRICE_USD", "0.50",
            "EDGE_AUTH_SECRET", "too short");

    String output = Script.run(environment, "node", "demo.js").succeeded();

    assertThat(output)
        .containsSubsequence(
            "402 Payment Required: 0.10 USDC",
            "[supported]",
            "Source 3 is dead",
            "402 Payment Required: 0.01 USDC",
            "Verdict: MIXED",
            "[supports]",
            "[contradicts]",
            "[neutral]",
            "Transaction: 0x",
            "buyer 99.89 USDC, seller 0.11 USDC",
            "is exact",
            "is changed",
            "buyer 99.84 USDC, seller 0.16 USDC");
    assertThat(temporary).isEmptyDirectory();
    assertThat(ProcessHandle.allProcesses())
        .noneMatch(process -> process.info().commandLine().orElse("").contains(folder.toString()));
  }

  @Test
  void aClaimWithoutQuotesOrWithoutAUrlGetsTheUsage() {
    Script unquoted = Script.run(Map.of(), "node", "demo.js", "Pumps", "last", "long");
    Script alone = Script.run(Map.of(), "node", "demo.js", "Pumps last long.");

    assertThat(unquoted.status()).isEqualTo(2);
    assertThat(unquoted.errors()).startsWith("Usage: ./run demo");
    assertThat(alone).isEqualTo(unquoted);
  }
}
