package dev.citegate.extract.html.content;

import dev.citegate.extract.html.Block;
import dev.citegate.extract.html.Box;
import dev.citegate.extract.html.Layout;
import java.util.ArrayList;
import java.util.List;

/** The region of each box of a page. */
final class Regions {
  /** The first is the body, and each comes before those inside it. */
  final List<Region> all = new ArrayList<>();

  final List<Block> blocks;

  Regions(Layout layout) {
    blocks = layout.blocks();
    Roles roles = new Roles();
    for (Box box : layout.boxes()) {
      Box parent = box.parent();
      // In code, a class such as "comment" is syntax colouring.
      Role role = parent == null || parent.isCode() ? Role.NONE : roles.of(box.element());
      all.add(new Region(box, parent == null ? null : all.get(parent.index()), role));
    }
  }

  Region of(Block block) {
    return of(block.box());
  }

  Region of(Box box) {
    return all.get(box.index());
  }

  List<Block> blocksIn(Box box) {
    return box.blockCount() > 0 ? blocks.subList(box.first(), box.end()) : List.of();
  }
}
