package dev.citegate.extract.html.content;

import dev.citegate.extract.html.Box;
import dev.citegate.extract.html.Layout;
import dev.citegate.extract.html.TextBlock;
import java.util.ArrayList;
import java.util.List;

/** Each box of a page, with its rating. */
final class RatedBoxes {
  /** The first is the body, and each comes before those inside it. */
  final List<RatedBox> all = new ArrayList<>();

  final List<TextBlock> blocks;

  RatedBoxes(Layout layout) {
    blocks = layout.blocks();
    Roles roles = new Roles();
    for (Box box : layout.boxes()) {
      Box parent = box.parent();
      // In code, a class such as "comment" is syntax colouring.
      Role role = parent == null || parent.isCode() ? Role.NONE : roles.of(box.element());
      all.add(new RatedBox(box, parent == null ? null : all.get(parent.index()), role));
    }
  }

  RatedBox of(TextBlock block) {
    return of(block.box());
  }

  RatedBox of(Box box) {
    return all.get(box.index());
  }

  List<TextBlock> blocksIn(Box box) {
    return box.blockCount() > 0 ? blocks.subList(box.first(), box.end()) : List.of();
  }
}
