package dev.citegate.operations;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The TCP ports on which a process listens, by Linux's own account. */
final class Listeners {
  private static final String LISTENING = "0A";

  private Listeners() {}

  /** Such as "127.0.0.1:8080". */
  static List<String> of(long pid) throws IOException {
    Set<String> open = openFiles(pid);
    var listeners = new ArrayList<String>();
    for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
      for (String row : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
        String[] columns = row.strip().split("[\\s:]+", -1);
        if (columns[5].equals(LISTENING) && open.contains("socket:[" + columns[13] + "]")) {
          listeners.add(address(columns[1]) + ":" + Integer.parseInt(columns[2], 16));
        }
      }
    }
    return listeners;
  }

  private static Set<String> openFiles(long pid) throws IOException {
    var open = new HashSet<String>();
    try (Stream<Path> descriptors = Files.list(Path.of("/proc/" + pid + "/fd"))) {
      for (Path descriptor : descriptors.toList()) {
        try {
          open.add(Files.readSymbolicLink(descriptor).toString());
        } catch (NoSuchFileException closedMeanwhile) {
          // Not a listener, then.
        }
      }
    }
    return open;
  }

  /** The table has each 32 bits in the processor's order. */
  private static String address(String hex) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(hex.length() / 2).order(ByteOrder.nativeOrder());
    for (int i = 0; i < hex.length(); i += 8) {
      bytes.putInt(HexFormat.fromHexDigits(hex, i, i + 8));
    }
    return InetAddress.getByAddress(bytes.array()).getHostAddress();
  }
}
