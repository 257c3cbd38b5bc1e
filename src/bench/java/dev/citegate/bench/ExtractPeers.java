package dev.citegate.bench;

import dev.citegate.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Installs and runs the extractors that ours is compared with. */
final class ExtractPeers {
  private static final Path SCRIPTS = Path.of("src/bench/extract").toAbsolutePath();

  private final Path folder;

  /** They are installed in {@code folder}, and again whenever their pinned versions change. */
  ExtractPeers(Path folder) {
    this.folder = folder;
  }

  JsonNode trafilatura(Path job) throws IOException, InterruptedException {
    String python = folder.resolve("venv/bin/python").toString();
    install(
        "requirements.txt",
        List.of(
            List.of("python3", "-m", "venv", "venv"),
            List.of(python, "-m", "pip", "install", "--quiet", "-r", "requirements.txt")));
    return measure(python, "time_trafilatura.py", job);
  }

  JsonNode readability(Path job) throws IOException, InterruptedException {
    install(
        "package.json",
        List.of(List.of("npm", "install", "--silent", "--ignore-scripts", "--no-audit")));
    return measure("node", "readability.mjs", job);
  }

  void run(List<String> command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).directory(folder.toFile()).inheritIO().start();
    if (process.waitFor() != 0) {
      throw new IOException(String.join(" ", command) + " failed.");
    }
  }

  private void install(String pins, List<List<String>> commands)
      throws IOException, InterruptedException {
    Path installed = folder.resolve(pins + ".installed");
    if (Files.exists(installed) && Files.mismatch(installed, SCRIPTS.resolve(pins)) < 0) {
      return;
    }
    Files.copy(SCRIPTS.resolve(pins), folder.resolve(pins), StandardCopyOption.REPLACE_EXISTING);
    for (List<String> command : commands) {
      run(command);
    }
    Files.copy(SCRIPTS.resolve(pins), installed, StandardCopyOption.REPLACE_EXISTING);
  }

  private JsonNode measure(String interpreter, String script, Path job)
      throws IOException, InterruptedException {
    Path result = folder.resolve("result.json");
    run(
        List.of(
            interpreter, SCRIPTS.resolve(script).toString(), job.toString(), result.toString()));
    return Json.MAPPER.readTree(result);
  }
}
