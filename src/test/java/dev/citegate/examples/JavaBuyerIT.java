package dev.citegate.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Programs;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.web3j.crypto.Credentials;

@OnPayara
class JavaBuyerIT {
  @Test
  void theExamplePaysACentAndPrintsTheVerdictAndTheTransfer() {
    Sandbox sandbox = Sandbox.shared();
    Credentials payer = sandbox.newPayer(15_000);
    var environment =
        Map.of(
            "CITEGATE_URL",
            Server.shared().url(),
            "PAYER_KEY",
            Sandbox.privateKey(payer),
            "CLAIM",
            Sandbox.CLAIM,
            "SOURCE_URL",
            sandbox.siteUrl() + Sandbox.SUPPORTING_PAGE);

    String output =
        Programs.finish(
                Programs.builder(
                    environment,
                    Programs.JAVA_HOME + "/bin/java",
                    Programs.QUICK_JVM,
                    "-cp",
                    "target/home/app/WEB-INF/lib/*",
                    "docs/examples/Buy.java"))
            .requireSuccess();

    String transfer = Server.shared().payments(payer.getAddress()).at("/0/transaction").asString();
    assertThat(output)
        .startsWith("supported: ")
        .contains("\"" + Sandbox.CLAIM)
        .endsWith("transaction " + transfer + "\n");
    assertThat(sandbox.balanceOf(payer.getAddress())).isEqualTo(5_000);
  }
}
