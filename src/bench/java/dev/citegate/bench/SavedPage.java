package dev.citegate.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.jsoup.Jsoup;

/** An HTML file, in memory. */
final class SavedPage {
  final String id;
  final byte[] body;

  /** The header was not saved. Bytes that are valid UTF-8 are taken to have been served so. */
  final String contentType;

  private SavedPage(Path file) throws IOException {
    String name = file.getFileName().toString();
    id = name.substring(0, name.lastIndexOf(".htm"));
    try (InputStream raw = Files.newInputStream(file);
        InputStream in = name.endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
      body = in.readAllBytes();
    }
    boolean utf8 = Arrays.equals(new String(body, UTF_8).getBytes(UTF_8), body);
    contentType = utf8 ? "text/html; charset=utf-8" : "text/html";
  }

  /** The pages at any depth under a folder, by the name of the folder that each is in. */
  static Map<String, List<SavedPage>> under(Path folder) throws IOException {
    Map<String, List<SavedPage>> sets = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder.toAbsolutePath(), FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.sorted().toList()) {
        if (file.toString().matches(".*\\.html?(\\.gz)?")) {
          String set = String.valueOf(file.getName(file.getNameCount() - 2));
          sets.computeIfAbsent(set, name -> new ArrayList<>()).add(new SavedPage(file));
        }
      }
    }
    return sets;
  }

  String decoded() throws IOException {
    String declared = contentType.endsWith("utf-8") ? "UTF-8" : null;
    return new String(body, Jsoup.parse(new ByteArrayInputStream(body), declared, "").charset());
  }
}
