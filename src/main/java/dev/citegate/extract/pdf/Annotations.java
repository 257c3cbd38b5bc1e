package dev.citegate.extract.pdf;

import dev.citegate.extract.pdf.text.Direction;
import dev.citegate.extract.pdf.text.Fragment;
import dev.citegate.extract.pdf.text.Glyph;
import dev.citegate.extract.pdf.text.Segment;
import dev.citegate.extract.text.TextRun;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationFreeText;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationStrikeout;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationWidget;
import org.jspecify.annotations.Nullable;

/** Reads what is laid over a page: the values of its form, typed-in text and strike-outs. */
final class Annotations {
  /** Field flags, from ISO 32000, 12.7. */
  private static final int PASSWORD = 1 << 13;

  private static final int PUSH_BUTTON = 1 << 16;
  private static final int COMBO = 1 << 17;
  private static final int COMB = 1 << 24;

  private static final int DEEPEST_FIELD = 32;
  private static final int MOST_OPTIONS = 1000;
  private static final int LONGEST_VALUE = 10_000;
  private static final float VALUE_POINTS = 10;

  /** An x and a y for each corner. */
  private static final int QUAD_COORDINATES = 8;

  private final PageDrawing drawing;
  private final PDPage page;
  private final List<Segment> strikeOuts = new ArrayList<>();

  private Annotations(PageDrawing drawing, PDPage page) {
    this.drawing = drawing;
    this.page = page;
  }

  /** Adds their text to the drawing, and returns the lines that strike text out. */
  static List<Segment> read(PageDrawing drawing, PDPage page, PdfAllowance allowance)
      throws IOException {
    Annotations annotations = new Annotations(drawing, page);
    for (PDAnnotation annotation : page.getAnnotations()) {
      allowance.check();
      PDRectangle box = annotation.getRectangle();
      if (box == null
          || annotation.isHidden()
          || annotation.isNoView()
          || drawing.isOnHiddenLayer(annotation)) {
        continue;
      }
      switch (annotation) {
        case PDAnnotationStrikeout strikeOut -> annotations.strike(strikeOut.getQuadPoints(), box);
        case PDAnnotationWidget field -> annotations.field(field, box);
        case PDAnnotationFreeText typed -> drawing.drawAppearance(typed);
        default -> {}
      }
    }
    return annotations.strikeOuts;
  }

  /** Writers differ on the order of a quadrilateral's corners, so only its bounds are used. */
  private void strike(float @Nullable [] corners, PDRectangle box) {
    if (corners == null) {
      strike(box.getLowerLeftX(), box.getLowerLeftY(), box.getUpperRightX(), box.getUpperRightY());
      return;
    }
    for (int i = 0; i + QUAD_COORDINATES <= corners.length; i += QUAD_COORDINATES) {
      float[] xs = {corners[i], corners[i + 2], corners[i + 4], corners[i + 6]};
      float[] ys = {corners[i + 1], corners[i + 3], corners[i + 5], corners[i + 7]};
      Arrays.sort(xs);
      Arrays.sort(ys);
      strike(xs[0], ys[0], xs[3], ys[3]);
    }
  }

  /** Through the middle both ways, of which only the one along the text will count. */
  private void strike(float left, float bottom, float right, float top) {
    strikeOuts.add(new Segment(left, (bottom + top) / 2, right, (bottom + top) / 2));
    strikeOuts.add(new Segment((left + right) / 2, bottom, (left + right) / 2, top));
  }

  private void field(PDAnnotationWidget widget, PDRectangle box) throws IOException {
    COSDictionary field = widget.getCOSObject();
    int flags = inherited(field, COSName.FF) instanceof COSNumber number ? number.intValue() : 0;
    COSBase value = inherited(field, COSName.V);
    if (COSName.BTN.equals(inherited(field, COSName.FT))) {
      if ((flags & PUSH_BUTTON) == 0) {
        COSBase state = widget.getAppearanceState() == null ? value : widget.getAppearanceState();
        write(state == null || COSName.Off.equals(state) ? "☐" : "☒", box);
      }
    } else if (COSName.CH.equals(inherited(field, COSName.FT)) && (flags & COMBO) == 0) {
      // A list draws every option, and only a colour shows which are chosen.
      write(chosen(value, inherited(field, COSName.OPT)), box);
    } else if ((flags & PASSWORD) == 0) {
      // A comb's characters stand in boxes of their own; and a viewer may have to draw the value.
      boolean drawn = (flags & COMB) == 0 && drawing.drawAppearance(widget);
      if (!drawn && value instanceof COSString text) {
        write(TextRun.clip(TextRun.normalise(text.getString()), LONGEST_VALUE), box);
      }
    }
  }

  /** An option may be a pair: the value that is stored, and the words that are shown. */
  private static String chosen(@Nullable COSBase value, @Nullable COSBase options) {
    Map<String, String> shown = new HashMap<>();
    for (COSBase option : items(options)) {
      if (option instanceof COSArray pair && pair.size() == 2) {
        shown.put(pair.getString(0, ""), pair.getString(1, ""));
      }
    }
    StringJoiner text = new StringJoiner(", ");
    for (COSBase item : items(value)) {
      if (item instanceof COSString stored && text.length() < LONGEST_VALUE) {
        text.add(shown.getOrDefault(stored.getString(), stored.getString()));
      }
    }
    return TextRun.clip(TextRun.normalise(text.toString()), LONGEST_VALUE);
  }

  private static List<COSBase> items(@Nullable COSBase value) {
    if (value instanceof COSArray array) {
      return IntStream.range(0, Math.min(array.size(), MOST_OPTIONS))
          .mapToObj(array::getObject)
          .toList();
    }
    return value == null ? List.of() : List.of(value);
  }

  private void write(String text, PDRectangle box) {
    Direction direction = Direction.of(page.getRotation());
    boolean sideways = page.getRotation() % 180 != 0;
    float width = Math.abs(sideways ? box.getHeight() : box.getWidth());
    float height = Math.abs(sideways ? box.getWidth() : box.getHeight());
    float x = (box.getLowerLeftX() + box.getUpperRightX()) / 2;
    float y = (box.getLowerLeftY() + box.getUpperRightY()) / 2;
    if (text.isEmpty() || width == 0 || !page.getCropBox().contains(x, y)) {
      return;
    }
    float size = Math.min(VALUE_POINTS, height);
    float left = direction.along(x, y) - width / 2;
    float right = left + Math.min(width, Math.max(size, text.length() * size / 2));
    float baseline = direction.down(x, y) + Fragment.MIDDLE_HEIGHT * size;
    drawing.write(direction, new Glyph(text, left, right, baseline, size, false, true));
  }

  private static @Nullable COSBase inherited(COSDictionary widget, COSName key) {
    COSDictionary field = widget;
    for (int depth = 0; field != null && depth < DEEPEST_FIELD; depth++) {
      if (field.containsKey(key)) {
        return field.getDictionaryObject(key);
      }
      field = field.getCOSDictionary(COSName.PARENT);
    }
    return null;
  }
}
