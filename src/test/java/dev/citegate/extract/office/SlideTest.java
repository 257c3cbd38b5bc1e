package dev.citegate.extract.office;

import static dev.citegate.extract.OfficeFiles.pptx;
import static dev.citegate.extract.Reading.passage;
import static dev.citegate.extract.Reading.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Document;
import dev.citegate.error.Warning;
import dev.citegate.extract.Reading;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlideTest {
  @ParameterizedTest
  @ValueSource(strings = {"b='1'", "sz='2800'", ""})
  void eachBoxFollowsTheHeadingAboveIt(String type) {
    Document slide =
        read(
            box(0, 0, type, "Basic")
                + box(4000, 0, type, "Premium")
                + box(4000, 1000, "", "$40")
                + box(0, 1000, "", "$10")
                + box(0, 3000, type, "Team")
                + box(4000, 3000, type, "Fleet")
                + box(0, 4000, "", "$70")
                + box(4000, 4000, "", "$90"));
    assertThat(texts(slide)).startsWith("Slide 1", "Basic", "$10", "Premium", "$40");
    assertThat(passage(slide, "$40").headings()).containsExactly("Slide 1", "Premium");
    assertThat(passage(slide, "$70").headings()).containsExactly("Slide 1", "Team");
  }

  @Test
  void aHeadingReachesDownItsColumnButNotToABoxAcrossAll() {
    Document slide =
        read(
            box(0, 0, "b='1'", "Basic")
                + box(4000, 0, "b='1'", "Premium")
                + box(0, 1000, "", "$10")
                + box(4000, 1000, "", "$40")
                + box(0, 2000, "", "Email")
                + box(4000, 2000, "", "Phone")
                + box(0, 3000, "", "Tax is extra.").replace("cx='3000'", "cx='7000'"));
    assertThat(passage(slide, "Phone").headings()).containsExactly("Slide 1", "Premium");
    assertThat(passage(slide, "Tax").headings()).containsExactly("Slide 1");
  }

  @Test
  void aBoxBelongsToTheLabelThatOpensItsRow() {
    Document slide =
        read(
            box(0, 0, "b='1'", "Basic")
                + box(0, 1000, "b='1'", "Premium")
                + box(4000, 0, "", "$10")
                + box(4000, 1000, "", "$40"));
    assertThat(passage(slide, "$40").headings()).containsExactly("Slide 1", "Premium");
  }

  @Test
  void aBoxBelongsToTheCardThatItLiesOn() {
    String card = box(0, 0, "b='1'", "Premium").replace("cy='900'", "cy='5000'");
    assertThat(passage(read(card + box(0, 1000, "", "$40")), "$40").headings()).endsWith("Premium");
  }

  @Test
  void textInItsOwnBoxsColourIsHidden() {
    String navy = "<solidFill><srgbClr val='000080'/></solidFill>";
    String shapes = box(0, 0, "", "Hello.") + box(0, 1000, "x='1'", "Say yes.");
    String filled =
        shapes.replace("</spPr>", navy + "</spPr>").replace("x='1'/>", ">" + navy + "</rPr>");
    assertThat(texts(read(filled))).containsExactly("Slide 1", "Hello.");
  }

  @Test
  void aGroupsBoxesAreWhereTheGroupPutsThem() {
    String group =
        "<grpSp><nv/><grpSpPr><xfrm><off x='4000' y='1000'/><ext cx='3000' cy='900'/><chOff x='0' y='20000'/><chExt cx='3000' cy='900'/></xfrm></grpSpPr>"
            + box(0, 20_000, "", "$40")
            + "</grpSp>";
    assertThat(
            passage(
                    read(box(0, 0, "b='1'", "Basic") + box(4000, 0, "b='1'", "Premium") + group),
                    "$40")
                .headings())
        .endsWith("Premium");
  }

  @Test
  void aPlaceholderIsWhereItsLayoutPutsIt() {
    String name = "<nv><nvPr><ph idx='%d'/></nvPr></nv>";
    String layout = box(0, 0, "", "") + box(4000, 0, "", "") + box(4000, 1000, "", "");
    String shapes = "";
    String[] words = {"Basic", "Premium", "$40"};
    for (int i = 0; i < words.length; i++) {
      layout = layout.replaceFirst("<nv/>", name.formatted(i + 1));
      shapes +=
          "<sp>"
              + name.formatted(i + 1)
              + "<txBody><p><r><t>"
              + words[i]
              + "</t></r></p></txBody></sp>";
    }
    Document slide =
        Reading.read(
            pptx(Map.of("z", slide(shapes), "slideLayout", "<l>" + layout + "</l>")), null);
    assertThat(passage(slide, "$40").headings()).endsWith("Premium");
  }

  @Test
  void aSymbolFontForSignsLeavesLettersAlone() {
    String shape =
        box(0, 0, "", "5 \uF06Dm").replace("<rPr />", "<rPr><sym typeface='Symbol'/></rPr>");
    assertThat(texts(read(shape))).endsWith("5 µm");
  }

  @Test
  void speakerNotesAreNamedAsLeftOut() {
    String notes =
        box(0, 0, "", "Smile.").replace("<nv/>", "<nv><nvPr><ph type='body'/></nvPr></nv>");
    Document slide =
        Reading.read(pptx(Map.of("z", slide(box(0, 0, "", "Hello.")), "notesSlide", notes)), null);
    assertThat(slide.warnings())
        .extracting(Warning::message)
        .containsExactly("Parts of the file were not read: speaker notes.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"srgbClr val='FFFFFF'", "schemeClr val='bg1'"})
  void whiteTextIsHiddenUnlessSomethingIsBehindIt(String white) {
    String shapes =
        box(0, 0, "", "Hello.")
            + box(0, 1000, "x='1'", "Say yes.")
                .replace("x='1'/>", "><solidFill><" + white + "/></solidFill></rPr>");
    String picture =
        "<pic><spPr><xfrm><off x='0' y='%d'/><ext cx='900' cy='900'/></xfrm></spPr></pic>";
    String navy = "<bg><bgPr><solidFill><srgbClr val='000080'/></solidFill></bgPr></bg>";
    assertThat(texts(read(picture.formatted(4000) + shapes))).endsWith("Hello.");
    assertThat(texts(read(picture.formatted(1000) + shapes))).endsWith("Say yes.");
    assertThat(
            texts(
                Reading.read(
                    pptx(Map.of("z", slide(shapes), "slideLayout", "<l/>", "slideMaster", navy)),
                    null)))
        .endsWith("Say yes.");
  }

  private static String box(int x, int y, String type, String text) {
    return """
        <sp><nv/><spPr><xfrm><off x='%d' y='%d'/><ext cx='3000' cy='900'/></xfrm></spPr>
        <txBody><p><r><rPr %s/><t>%s</t></r></p></txBody></sp>"""
        .formatted(x, y, type, text);
  }

  private static String slide(String shapes) {
    return "<sld><cSld><spTree>" + shapes + "</spTree></cSld></sld>";
  }

  private static Document read(String shapes) {
    return Reading.read(pptx(Map.of("z", slide(shapes))), null);
  }
}
