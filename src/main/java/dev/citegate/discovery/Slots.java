package dev.citegate.discovery;

import java.util.function.BiConsumer;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;

/** Fills in an HTML template. Every value goes in as a text node, so none can become markup. */
public final class Slots {
  private Slots() {}

  /** Sets the text of each element with this {@code data-text}. */
  public static Elements fill(Element scope, String name, String text) {
    Elements slots = scope.getElementsByAttributeValue("data-text", name);
    slots.forEach(slot -> slot.text(text));
    return slots;
  }

  /** Removes each element with this {@code data-only}, unless it {@code holds}. */
  public static void keepIf(Element scope, String name, boolean holds) {
    if (!holds) {
      scope.getElementsByAttributeValue("data-only", name).remove();
    }
  }

  /** Replaces the element with this {@code data-each} by a copy for each value. */
  public static <T> void repeat(
      Element scope, String name, Iterable<T> values, BiConsumer<Element, T> filler) {
    Element model = scope.getElementsByAttributeValue("data-each", name).getFirst();
    for (T value : values) {
      Element item = model.clone();
      filler.accept(item, value);
      model.before(item);
    }
    model.remove();
  }
}
