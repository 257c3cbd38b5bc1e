package dev.citegate.extract.pdf;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.jspecify.annotations.Nullable;

/**
 * The layers that are switched off when a file opens. ISO 32000, 8.11, calls them optional content.
 */
final class OptionalContent {
  private final Set<COSBase> off = new HashSet<>();
  private final Map<COSDictionary, Boolean> memberships = new HashMap<>();

  OptionalContent(PDDocument document) {
    COSDictionary properties =
        document.getDocumentCatalog().getCOSObject().getCOSDictionary(COSName.OCPROPERTIES);
    COSDictionary defaults = properties == null ? null : properties.getCOSDictionary(COSName.D);
    if (properties == null || defaults == null) {
      return;
    }
    if (COSName.OFF.equals(defaults.getCOSName(COSName.BASE_STATE))) {
      off.addAll(layers(properties, COSName.OCGS));
      layers(defaults, COSName.ON).forEach(off::remove);
    }
    off.addAll(layers(defaults, COSName.OFF));
  }

  /** Whether a form or an annotation is on such a layer. */
  boolean hide(COSDictionary content) {
    return isOff(content.getCOSDictionary(COSName.OC));
  }

  /** Of a layer, or of a membership, which depends on several. */
  boolean isOff(@Nullable COSDictionary layer) {
    return layer != null
        && (layer.containsKey(COSName.OCGS)
            ? memberships.computeIfAbsent(layer, this::isMembershipOff)
            : off.contains(layer));
  }

  private boolean isMembershipOff(COSDictionary membership) {
    List<COSBase> layers = layers(membership, COSName.OCGS);
    boolean anyOff = layers.stream().anyMatch(off::contains);
    boolean allOff = off.containsAll(layers);
    return !layers.isEmpty()
        && switch (membership.getNameAsString(COSName.P, "")) {
          case "AllOn" -> anyOff;
          case "AnyOff" -> !anyOff;
          case "AllOff" -> !allOff;
          default -> allOff;
        };
  }

  private static List<COSBase> layers(COSDictionary holder, COSName key) {
    COSBase value = holder.getDictionaryObject(key);
    if (value instanceof COSArray array) {
      return IntStream.range(0, array.size()).mapToObj(array::getObject).toList();
    }
    return value == null ? List.of() : List.of(value);
  }
}
