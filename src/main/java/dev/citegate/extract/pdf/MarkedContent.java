package dev.citegate.extract.pdf;

import java.util.HashSet;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.jspecify.annotations.Nullable;

/** Follows the marks around a page's drawing: layers that are off, and spellings of ligatures. */
final class MarkedContent {
  /** Glyphs that are already spelt, or spell nothing, still take up room. Normalising drops it. */
  private static final String NOTHING = "\u200B";

  /** A longer replacement is not a spelling but other text, which no reader sees. */
  private static final int LONGEST_SPELLING = 8;

  private static final int NEVER = Integer.MAX_VALUE;

  private final Set<COSBase> hiddenLayers;
  private int depth;
  private int hiddenFrom = NEVER;
  private int respeltFrom = NEVER;
  private String spelling = NOTHING;

  MarkedContent(Set<COSBase> hiddenLayers) {
    this.hiddenLayers = hiddenLayers;
  }

  /** The layers that are switched off when the file opens. */
  static Set<COSBase> hiddenLayers(PDDocument document) {
    COSDictionary catalog = document.getDocumentCatalog().getCOSObject();
    Set<COSBase> layers = new HashSet<>();
    COSDictionary properties = catalog.getCOSDictionary(COSName.OCPROPERTIES);
    COSDictionary defaults = properties == null ? null : properties.getCOSDictionary(COSName.D);
    COSArray off = defaults == null ? null : defaults.getCOSArray(COSName.OFF);
    for (int i = 0; off != null && i < off.size(); i++) {
      layers.add(off.getObject(i));
    }
    return layers;
  }

  void begin(@Nullable COSDictionary properties) {
    depth++;
    if (properties == null) {
      return;
    }
    if (hiddenLayers.contains(properties)) {
      hiddenFrom = Math.min(hiddenFrom, depth);
    }
    String actual = properties.getString(COSName.ACTUAL_TEXT);
    if (actual != null && !actual.isEmpty() && actual.length() <= LONGEST_SPELLING) {
      respeltFrom = depth;
      spelling = Typeface.spell(actual);
    }
  }

  void end() {
    hiddenFrom = depth == hiddenFrom ? NEVER : hiddenFrom;
    respeltFrom = depth == respeltFrom ? NEVER : respeltFrom;
    depth--;
  }

  boolean isHidden() {
    return hiddenFrom != NEVER;
  }

  /** The text of the next glyph, given what its font calls it. */
  String respell(String text) {
    if (respeltFrom == NEVER) {
      return text;
    }
    String next = spelling;
    spelling = NOTHING;
    return next;
  }
}
