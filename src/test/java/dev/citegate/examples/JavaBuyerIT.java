package dev.citegate.examples;

import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Programs;
import org.junit.jupiter.api.Test;

@OnPayara
class JavaBuyerIT {
  @Test
  void theExamplePaysACentAndPrintsTheVerdictAndTheTransfer() {
    var example = new Example();

    String output =
        Programs.finish(
                Programs.builder(
                    example.environment(),
                    Programs.JAVA_HOME + "/bin/java",
                    Programs.QUICK_JVM,
                    "-cp",
                    "target/home/app/WEB-INF/lib/*",
                    "docs/examples/Buy.java"))
            .requireSuccess();

    example.assertPaidACentAndPrintedTheVerdictAndTheTransfer(output);
  }
}
