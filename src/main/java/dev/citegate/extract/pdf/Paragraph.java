package dev.citegate.extract.pdf;

/**
 * Lines of one page that belong together.
 *
 * @param level 1 to 6 for a heading, otherwise 0
 * @param running whether it is a header, footer or number that the pages repeat
 */
public record Paragraph(int page, String text, int level, boolean running) {}
