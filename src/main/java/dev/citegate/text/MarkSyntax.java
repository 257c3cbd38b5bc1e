package dev.citegate.text;

/**
 * The ways in which citations are written, as regular expressions without groups. {@link Wording}
 * drops what they match, and a draft also looks up what each one cites.
 */
public final class MarkSyntax {
  /** The place in a source, as in "[1, p. 4]" and "(Rask, 2020, Table 3)". */
  public static final String LOCATOR =
      "(?:,? ?(?i:pp?\\.|pages?|ch(?:ap)?\\.|chapters?|sec(?:t)?\\.|sections?|§§?|¶|paras?\\.?"
          + "|tables?|tab\\.|figs?\\.|figures?|eq\\.|art\\.|vol\\.|slides?|lines?|appendix|at)"
          + " ?(?:[A-Z]?\\d[\\w.–-]{0,12}|[ivxIVX]{1,6}\\b|[A-Z]\\b))";

  /** A word that a model puts before a source's number, as in "[cite: 3]" and "[doc3]". */
  public static final String NUMBER_NAME =
      "(?i:sources?|refs?\\.?|references?|doc(?:ument)?|cite|citation|web|page|post|file):? ?";

  /** ChatGPT's id for a search result. */
  public static final String TURN = "turn\\d{1,3}[a-z]{2,12}\\d{1,3}";

  /** ChatGPT's own marks, with the private characters around them or after these were lost. */
  public static final String CHATGPT =
      "\\uE200(?:file)?cite\\uE202[^\\uE200\\uE201]{0,600}\\uE201"
          + "|(?:file)?cite(?:[ \\uE202]?"
          + TURN
          + "){1,30}+"
          + "|:{0,2}contentReference\\[oaicite:\\d{1,3}]\\{index=\\d{1,3}}";

  /** As in "[@rask2021; see @holm2019, p. 4]". */
  public static final String PANDOC = "\\[(?:[a-z. ]{1,20} )?-?@\\w[^\\[\\]]{0,300}](?!\\()";

  public static final String LATEX_CITE =
      "~?\\\\(?:paren|text|auto|foot)?cite[pt]?\\*?(?:\\[[^\\[\\]]{0,60}]){0,2}\\{[^{}]{1,300}}";

  /** What an editor or a model leaves beside a mark. It cites nothing and claims nothing. */
  public static final String EDITORIAL_TAG =
      "\\\\?\\[(?i:[a-z -]{1,30} needed|(?:permanent )?dead link|failed verification|cite_(?:start|end)"
          + "|(?:unreliable|self-published)(?: medical)? source\\??|dubious(?: [–-] discuss)?"
          + "|needs update|not in citation given|original research\\??|archived|paywall(?:ed)?"
          + "|(?:subscription|registration) required|(?:according to |by )?whom?\\?|when\\?|which\\?"
          + "|edit)\\\\?](?!\\()";

  public static final String YEAR = "(?:1[5-9]|20)\\d\\d[a-z]?";

  private static final String SURNAME =
      "(?:(?:van|von|de|der|den|di|da|le|la) ){0,2}\\p{Lu}[\\p{L}\\p{M}'’-]{1,30}+";

  /** As in "Rask", "Holm & Vik", "Holm, Vik, and Rask" and "Holm et al.". */
  public static final String AUTHORS =
      SURNAME + "(?:(?:, " + SURNAME + "){0,4},? (?:and|&) " + SURNAME + ")?(?: et al\\.?)?";

  private MarkSyntax() {}
}
