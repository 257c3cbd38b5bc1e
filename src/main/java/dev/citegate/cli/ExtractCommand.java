package dev.citegate.cli;

import dev.citegate.cli.local.SavedFile;
import dev.citegate.cli.shell.CannotCheck;
import dev.citegate.cli.shell.Shell;
import dev.citegate.document.Document;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.Warning;
import dev.citegate.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

@Command(
    name = "./run extract",
    description = "Reads saved pages as the service would, and prints a line of JSON for each.",
    footer = "%nExits 1 if a file could not be opened, and 2 for bad usage or a full output.")
final class ExtractCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "One whose name ends in .gz is unpacked first.")
  List<String> files = new ArrayList<>();

  @Option(
      names = "--content-type",
      paramLabel = "TYPE",
      description = "The Content-Type header that the files were served with.")
  @Nullable String contentType;

  @Option(
      names = "--passages",
      description = "Also print every passage, with its headings and table cells.")
  boolean passages;

  private final Shell shell;

  ExtractCommand(Shell shell) {
    this.shell = shell;
  }

  @Override
  public Integer call() {
    int status = 0;
    for (String file : files) {
      ObjectNode line = Json.object().put("file", file);
      try {
        describe(read(file), line);
      } catch (Failure failure) {
        unreadable(line, Warning.of(failure));
      } catch (CannotCheck e) {
        shell.tell(e.getMessage());
        unreadable(line, new Warning(ErrorCode.NOT_FOUND.name(), e.getMessage()));
        status = 1;
      }
      shell.print(line.toString());
    }
    return status;
  }

  private Document read(String file) {
    try {
      Path path = shell.path(file);
      return SavedFile.read(path, SavedFile.bytesOf(path), contentType, sheet -> true);
    } catch (IOException e) {
      throw new CannotCheck("open " + file, e);
    }
  }

  private void describe(Document document, ObjectNode line) {
    line.setAll((ObjectNode) Json.MAPPER.valueToTree(document.metadata()));
    line.put("word_count", document.wordCount());
    line.put("content_hash_sha256", document.contentHashSha256());
    line.set("warnings", Json.MAPPER.valueToTree(document.warnings()));
    line.put("text", document.bodyText());
    if (passages) {
      line.set("passages", Json.MAPPER.valueToTree(document.passages()));
    }
  }

  private static void unreadable(ObjectNode line, Warning cause) {
    line.putNull("title").putNull("published_at").put("text", "").put("unreadable", true);
    line.set("error", Json.MAPPER.valueToTree(cause));
  }
}
