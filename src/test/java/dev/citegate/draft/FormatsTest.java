package dev.citegate.draft;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.work.Deadline;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatsTest {
  private static final String OFFICE = "http://schemas.openxmlformats.org/";
  private static final String RELATIONS = OFFICE + "officeDocument/2006/relationships";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '¬',
      textBlock =
          """
          <p>It sank. It <b>rose</b> (<a href="URL_A">Post</a>).<p>It left. => It sank. {paragraph a} / It rose. {mark a}
          <p>R&amp;D cost &lt; 5 * 2.<sup><a href="#n1">1</a></sup></p><ol><li id=n1><a href="#top">↩</a> <p><a href="URL_A">Post</a></ol> => R&D cost < 5 * 2. {mark a}
          <p>It sank.<sup>2</sup></p><h2>Sources</h2><ol><li>URL_A<li><p>Post, <a href=URL_B>link</a></ol> => It sank. {mark b}
          <p>The yard says this <a href="URL_A">[1]</a>:<ul><li>It sank.<ul><li>It rose.</ul></ul> => The yard says this: {mark a} / It sank. {paragraph a} / It rose. {paragraph a}
          <table><tr><th>Boat<th>Seats<tr><td>Tern<td><p>180</table><p>Source: <a href="URL_A">List</a> => The Seats of Tern is 180. {paragraph a}
          <nav><a href="URL_B">Home is here.</a></nav><!-- URL_B --><p hidden>Old URL_B</p><p>It sank <code>a[1]</code> URL_A. => It sank a[1]. {mark a}
          """)
  void html(String body, String cited) {
    String page = "<!doctype html><title>😀 URL_C</title>" + body;
    Draft draft = Draft.of(Drafts.written(page), List.of());

    assertThat(Drafts.cited(draft)).isEqualTo(cited);
    for (DraftSentence sentence : draft.sentences()) {
      assertThat(
              draft.text().substring(draft.text().offsetByCodePoints(0, sentence.span().start())))
          .startsWith(sentence.span().text());
    }
  }

  @Test
  void howWindowsSavedATextChangesNothing() {
    String text = Drafts.written("The café’s fee is £12 – or so it says [1].\r¶\r¶[1]: URL_A\r¶");
    for (Charset charset :
        List.of(
            UTF_8, UTF_16, Charset.forName("x-UTF-16LE-BOM"), Charset.forName("windows-1252"))) {
      assertThat(cited(text.getBytes(charset)))
          .as(charset.name())
          .isEqualTo("The café's fee is £12 – or so it says. {mark a}");
    }
  }

  @Test
  void aWordDocumentCitesByLinksFieldsAndNotes() throws IOException {
    String body =
        "<w:p>"
            + run("The list is old. It sank (")
            + "<w:hyperlink r:id='a'>"
            + run("list")
            + "</w:hyperlink>"
            + run("). It rose.")
            + "<w:r><w:footnoteReference w:id='5'/></w:r></w:p><w:p>"
            + run("It ")
            + "<w:r><w:fldChar w:fldCharType='begin'/></w:r><w:r><w:instrText>HYPERLINK \"URL_C\"</w:instrText></w:r><w:r><w:fldChar w:fldCharType='separate'/></w:r>"
            + run("left port")
            + "<w:r><w:fldChar w:fldCharType='end'/></w:r>"
            + run(".")
            + "</w:p>";
    String notes =
        "<w:footnote w:id='5'><w:p><w:hyperlink r:id='a'>"
            + run("Harbour Post")
            + "</w:hyperlink></w:p></w:footnote>";
    byte[] file =
        zip(
            Map.of(
                "[Content_Types].xml",
                "<Types xmlns='"
                    + OFFICE
                    + "package/2006/content-types'><Default Extension='rels' ContentType='application/vnd.openxmlformats-package.relationships+xml'/><Default Extension='xml' ContentType='application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml'/></Types>",
                "_rels/.rels",
                relations(relation("d", "officeDocument", "word/document.xml")),
                "word/_rels/document.xml.rels",
                relations(
                    relation("a", "hyperlink", "URL_A")
                        + relation("f", "footnotes", "footnotes.xml")),
                "word/_rels/footnotes.xml.rels",
                relations(relation("a", "hyperlink", "URL_B")),
                "word/document.xml",
                part("document", "<w:body>" + body + "</w:body>"),
                "word/footnotes.xml",
                part("footnotes", notes)));

    assertThat(cited(file))
        .isEqualTo(
            "The list is old. {paragraph a} / It sank. {mark a} / It rose. {mark b} / It left port. {mark c}");
  }

  @Test
  void aPdfCitesByItsLinksAndItsListOfSources() throws IOException {
    var file = new ByteArrayOutputStream();
    try (var pdf = new PDDocument()) {
      var page = new PDPage();
      pdf.addPage(page);
      try (var text = new PDPageContentStream(pdf, page)) {
        text.beginText();
        text.setFont(new PDType1Font(Standard14Fonts.FontName.COURIER), 10);
        text.newLineAtOffset(60, 700);
        for (String line :
            List.of(
                "It sank (list). It rose [1].", "References", "[1] Post, https://b.example/x")) {
          text.showText(line);
          text.newLineAtOffset(0, -40);
        }
        text.endText();
      }
      var action = new PDActionURI();
      action.setURI(Drafts.written("URL_A"));
      var link = new PDAnnotationLink();
      link.setAction(action);
      // Courier's letters are 6 points wide, and the link's are the 10th to the 13th.
      link.setRectangle(new PDRectangle(60 + 9 * 6, 697, 4 * 6, 12));
      page.setAnnotations(List.of(link));
      pdf.save(file);
    }

    assertThat(cited(file.toByteArray())).isEqualTo("It sank. {mark a} / It rose. {mark b}");
  }

  private static String cited(byte[] file) {
    return Drafts.cited(Draft.read(file, "draft", Deadline.after(Duration.ofMinutes(1))));
  }

  private static String run(String text) {
    return "<w:r><w:t xml:space='preserve'>" + text + "</w:t></w:r>";
  }

  private static String part(String name, String inside) {
    return "<w:%s xmlns:w='%swordprocessingml/2006/main' xmlns:r='%s'>%s</w:%1$s>"
        .formatted(name, OFFICE, RELATIONS, inside);
  }

  private static String relation(String id, String kind, String target) {
    return "<Relationship Id='%s' Type='%s/%s' Target='%s'%s/>"
        .formatted(
            id, RELATIONS, kind, target, kind.equals("hyperlink") ? " TargetMode='External'" : "");
  }

  private static String relations(String each) {
    return "<Relationships xmlns='"
        + OFFICE
        + "package/2006/relationships'>"
        + each
        + "</Relationships>";
  }

  private static byte[] zip(Map<String, String> parts) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(Drafts.written(part.getValue()).getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
