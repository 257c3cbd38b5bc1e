package dev.citegate.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.draft.Draft;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/** A file that is to be checked. */
record DraftFile(String name, String text, Draft draft) {
  private static final int MAX_MEBIBYTES = 2;

  static DraftFile read(String argument, InputStream standardInput) throws CannotCheck {
    boolean piped = argument.equals("-");
    String name = piped ? "standard input" : argument;
    String fault;
    try (InputStream in = piped ? standardInput : Files.newInputStream(Path.of(argument))) {
      byte[] bytes = in.readNBytes((MAX_MEBIBYTES << 20) + 1);
      if (bytes.length > MAX_MEBIBYTES << 20) {
        fault = "it is larger than " + MAX_MEBIBYTES + " MiB";
      } else {
        String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        if (text.indexOf('\0') < 0) {
          return new DraftFile(name, text, Draft.of(text, List.of()));
        }
        fault = "it holds a NUL character, so it is not text in UTF-8";
      }
    } catch (NoSuchFileException | InvalidPathException e) {
      fault = "there is no such file";
    } catch (AccessDeniedException e) {
      fault = "permission is denied";
    } catch (CharacterCodingException e) {
      fault = "it is not text in UTF-8";
    } catch (IOException e) {
      fault = String.valueOf(e.getMessage());
    }
    throw new CannotCheck("Cannot read " + name + ": " + fault + ".");
  }
}
