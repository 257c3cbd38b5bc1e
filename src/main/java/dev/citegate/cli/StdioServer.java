package dev.citegate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.cli.shell.CannotCheck;
import dev.citegate.cli.shell.Shell;
import dev.citegate.json.Json;
import dev.citegate.mcp.Message;
import dev.citegate.mcp.Progress;
import dev.citegate.mcp.Protocol;
import dev.citegate.mcp.Tools;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** MCP's stdio transport: one message to a line, each way. Calls run side by side. */
final class StdioServer {
  private static final String INSTRUCTIONS = Tools.WARNING + " No tool here takes payment.";

  private final Shell shell;
  private final Function<Progress, List<SyncToolSpecification>> tools;
  private final ScheduledExecutorService ticker =
      Executors.newSingleThreadScheduledExecutor(Thread.ofPlatform().daemon().factory());

  /** The requests that are neither answered nor cancelled. */
  private final Set<Object> awaited = ConcurrentHashMap.newKeySet();

  private volatile @Nullable CannotCheck lostOutput;

  StdioServer(Shell shell, Function<Progress, List<SyncToolSpecification>> tools) {
    this.shell = shell;
    this.tools = tools;
  }

  /** Until the input ends, and what it asked for is answered. */
  void serve() {
    try (ticker;
        ExecutorService calls = Executors.newVirtualThreadPerTaskExecutor();
        var in = new BufferedReader(new InputStreamReader(shell.in(), UTF_8))) {
      for (String line = in.readLine(); line != null && lostOutput == null; line = in.readLine()) {
        if (!line.isBlank()) {
          take(line, calls);
        }
      }
    } catch (IOException e) {
      throw new CannotCheck("read standard input", e);
    }
    if (lostOutput != null) {
      throw lostOutput;
    }
  }

  private void take(String line, ExecutorService calls) {
    try {
      switch (Message.of(Json.MAPPER.readTree(line))) {
        case Message.Request request -> {
          awaited.add(request.id());
          calls.execute(() -> answer(request));
        }
        case Message.Cancel(Object requestId) -> awaited.remove(requestId);
        case Message.OneWay() -> {}
        case Message.Malformed(String reason) -> refuse(ErrorCodes.INVALID_REQUEST, reason);
      }
    } catch (JacksonException e) {
      refuse(ErrorCodes.PARSE_ERROR, "Each line must be one JSON message.");
    }
  }

  private void answer(Message.Request request) {
    var progress = new Progress();
    long pause = Progress.PAUSE.toMillis();
    var ticks =
        ticker.scheduleWithFixedDelay(
            () -> tell(request, progress), pause, pause, TimeUnit.MILLISECONDS);
    try {
      byte[] answer = Protocol.answer(request, INSTRUCTIONS, tools.apply(progress)).json();
      synchronized (this) {
        if (awaited.remove(request.id())) {
          send(answer);
        }
      }
    } finally {
      ticks.cancel(false);
    }
  }

  /** Progress must not follow the answer. */
  private synchronized void tell(Message.Request request, Progress progress) {
    Object token = request.progressToken();
    if (token != null && awaited.contains(request.id())) {
      send(progress.notification(token));
    }
  }

  private void refuse(int code, String reason) {
    send(Protocol.Answer.refusal(null, code, reason, null).json());
  }

  private void send(byte[] message) {
    try {
      shell.print(new String(message, UTF_8));
    } catch (CannotCheck e) {
      lostOutput = e;
    }
  }
}
