package dev.citegate.cli.problem;

/** Lines and columns count from 1, and columns count code points. The last is just past the end. */
public record Place(int line, int column, int endLine, int endColumn) {
  static final Place START = new Place(1, 1, 1, 1);
}
