package dev.citegate.cli;

import dev.citegate.app.ReportJobs;
import dev.citegate.catalog.Product;
import dev.citegate.catalog.Toolbox;
import dev.citegate.cli.engine.CacheOptions;
import dev.citegate.cli.engine.Engine;
import dev.citegate.cli.shell.Shell;
import dev.citegate.error.Failure;
import dev.citegate.mcp.Progress;
import dev.citegate.mcp.Tools;
import dev.citegate.ops.RequestId;
import dev.citegate.work.Job;
import dev.citegate.work.JobRunner;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.SyncToolSpecification;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tools.jackson.databind.JsonNode;

@Command(
    name = "./run mcp",
    description =
        "Serves check_answer, research_evidence and check_citations to an MCP client over standard"
            + " input and output, with no server, database or wallet. It reads no files.")
final class McpCommand implements Callable<Integer> {
  @Mixin CacheOptions cache = new CacheOptions();

  private final Shell shell;

  private record FreeTools(Engine engine, ReportJobs jobs, JobRunner runner) {
    List<SyncToolSpecification> forOneCall(Progress progress) {
      return Toolbox.RESEARCH.products().stream()
          .map(product -> Tools.free(product, arguments -> run(product, arguments, progress)))
          .toList();
    }

    private byte[] run(Product product, JsonNode arguments, Progress progress) {
      RequestId.set(RequestId.fresh());
      Job job = jobs.prepare(product, arguments);
      engine.loadModels();
      return runner.run(job.whenStarted(progress::followCurrentJob));
    }
  }

  McpCommand(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() {
    try (var engine = new Engine(shell, cache)) {
      // A client waits only so long for the handshake, and a first download takes minutes.
      Thread.ofPlatform().daemon().start(() -> loadEarly(engine));
      var tools =
          new FreeTools(
              engine,
              new ReportJobs(engine.checker(engine.sources(), () -> {})),
              new JobRunner(engine::settings, engine.cpu()));
      new StdioServer(shell, tools::forOneCall).serve();
    }
    return 0;
  }

  private void loadEarly(Engine engine) {
    try {
      engine.loadModels();
    } catch (Failure failure) {
      shell.complain(failure.getMessage());
    }
  }
}
