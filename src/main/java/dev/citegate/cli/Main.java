package dev.citegate.cli;

import dev.citegate.cli.check.CheckCommand;
import dev.citegate.cli.shell.CannotCheck;
import dev.citegate.cli.shell.Shell;
import dev.citegate.config.InvalidSettingException;
import dev.citegate.config.Version;
import dev.citegate.error.Failure;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Runs the command that the first argument names. */
public final class Main {
  private static final int HELP_WIDTH = 100;

  /** Held, since a logger that nobody holds forgets its level. It tells of the models' download. */
  private static final Logger MODEL_LOG = Logger.getLogger("dev.citegate.model.onnx");

  private Main() {}

  public static void main(String[] arguments) {
    Shell shell = Shell.ofThisProcess();
    // A line that a library prints must not end up among the results.
    System.setOut(System.err);
    showOnlyTheModelsLog(shell);
    int status = CannotCheck.STATUS;
    try {
      status = run(List.of(arguments), shell);
    } catch (OutOfMemoryError e) {
      shell.complain("Java ran out of memory; give it more, as in JAVA_OPTS=-Xmx4g.");
    } catch (Error e) {
      shell.complain("A fault of its own stopped it: " + e);
    } finally {
      // Left to itself, Java would exit with 1, which says that a citation is wrong.
      System.exit(status);
    }
  }

  /** Returns the exit status. */
  public static int run(List<String> arguments, Shell shell) {
    try {
      return run(
          command(arguments.getFirst(), shell), arguments.subList(1, arguments.size()), shell);
    } catch (ParameterException e) {
      shell.complain(String.valueOf(e.getMessage()).replaceFirst("\\.?$", "; see --help."));
    } catch (CannotCheck | InvalidSettingException | Failure e) {
      shell.complain(String.valueOf(e.getMessage()));
    } catch (Exception e) {
      shell.complain("A fault of its own stopped it: " + e + " at " + e.getStackTrace()[0]);
    }
    return CannotCheck.STATUS;
  }

  private static Callable<Integer> command(String name, Shell shell) {
    return switch (name) {
      case "check" -> new CheckCommand(shell);
      case "extract" -> new ExtractCommand(shell);
      case "mcp" -> new McpCommand(shell);
      default -> throw new CannotCheck("There is no command " + name + ".");
    };
  }

  private static int run(Callable<Integer> command, List<String> arguments, Shell shell)
      throws Exception {
    var line = new CommandLine(command);
    line.getCommandSpec()
        .addOption(
            OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this.").build())
        .addOption(
            OptionSpec.builder("--version")
                .versionHelp(true)
                .description("Show the version.")
                .build())
        .usageMessage()
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .width(HELP_WIDTH);
    line.setExpandAtFiles(false).parseArgs(arguments.toArray(String[]::new));
    if (line.isUsageHelpRequested()) {
      shell.print(line.getUsageMessage(Help.Ansi.OFF).stripTrailing());
      return 0;
    } else if (line.isVersionHelpRequested()) {
      shell.print("Citegate " + Version.CURRENT);
      return 0;
    }
    return command.call();
  }

  private static void showOnlyTheModelsLog(Shell shell) {
    LogManager.getLogManager().reset();
    Logger.getLogger("").setLevel(Level.OFF);
    MODEL_LOG.setLevel(Level.INFO);
    MODEL_LOG.addHandler(
        new Handler() {
          @Override
          public void publish(LogRecord entry) {
            shell.tell(entry.getMessage());
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        });
  }
}
