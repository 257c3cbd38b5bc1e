package dev.citegate.extract.html;

/** Decides which boxes are page furniture: by their role, unless what they hold belies it. */
final class Furniture {
  private Furniture() {}

  static void exclude(Layout layout, int headline) {
    for (Block block : layout.blocks) {
      block.box.prose += block.prose();
    }
    // Readers' comments can outweigh the article, so they do not count towards the whole.
    for (Box box : layout.boxes.reversed()) {
      if (box.role == Role.FOREIGN && wrapsContent(box, headline, layout)) {
        box.role = Role.NONE;
      }
      if (box.parent != null && box.role != Role.FOREIGN) {
        box.parent.prose += box.prose;
        box.parent.bodyProse += box.role == Role.BODY ? box.prose : box.bodyProse;
      }
    }
    int whole = layout.boxes.getFirst().prose;
    for (Box box : layout.boxes) {
      if (box.parent != null) {
        box.foreign = box.parent.foreign || box.role == Role.FOREIGN;
        box.excluded = box.parent.excluded || isFurniture(box, whole, headline);
      }
    }
  }

  private static boolean wrapsContent(Box box, int headline, Layout layout) {
    return box.holds(headline) && box.prose > 0 && layout.blocks.get(headline).level > 0;
  }

  private static boolean isFurniture(Box box, int whole, int headline) {
    if (!box.role.excludes() || box.role == Role.FOREIGN) {
      return box.role.excludes();
    }
    double share = (double) box.prose / Math.max(1, whole);
    if (box.holds(headline)) {
      return box.role == Role.FURNITURE && share < 0.2 && box.prose < 400;
    }
    if (box.bodyProse > 0.25 * whole) {
      return false;
    }
    return share < (box.role == Role.DOUBTFUL ? 0.5 : 0.7);
  }
}
