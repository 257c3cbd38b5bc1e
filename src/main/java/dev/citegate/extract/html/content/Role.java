package dev.citegate.extract.html.content;

/** What an element's tag and names say that it is for, from the weakest claim to the strongest. */
enum Role {
  NONE,

  /** The text of an article. */
  BODY,
  /** A name that is as often given to a wrapper of the content as to furniture. */
  DOUBTFUL,
  /** Menus, adverts, sharing buttons, bylines, captions and the like. */
  FURNITURE,
  /** What readers wrote, and notices laid over the page: long, yet not the page's own text. */
  FOREIGN;

  /** The stronger of the two. */
  Role or(Role other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
