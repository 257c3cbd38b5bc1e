package dev.citegate.extract.cellformat;

import dev.citegate.extract.cellformat.Token.Kind;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.util.LocaleID;
import org.jspecify.annotations.Nullable;

/** One of the parts, between semicolons, of a format's code. */
final class Section {
  /** Such as {@code [>=1000]}. */
  record Condition(String operator, double bound) {
    boolean holds(double value) {
      return operator.contains(value < bound ? "<" : value > bound ? ">" : "=");
    }

    boolean isOnlyForNegatives() {
      return !operator.contains(">") && bound <= 0;
    }
  }

  private static final Pattern PIECE =
      Pattern.compile(
          """
          (?isx) "(?<quoted>[^"]*+)"?+ | \\\\(?<escaped>.) | (?<gap>_.) | (?<fill>\\*.)
          | \\[(?<bracketed>[^]]*+)] | (?<general>general|standard|G/標準|G/通用格式)
          | (?<currency>(?-i:[A-Z]{3})(?=\\x20?[\\#0])) | (?<half>am/pm|a/p|上午/下午)
          | (?<exponent>e[-+]) | (?<date>y++|m++|d++|h++|s++|e++|g++|b[12]|b++|a{3,}+) | .""");
  private static final Pattern CONDITION =
      Pattern.compile("([<>=]{1,2}) *+([-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:e[-+]?\\d++)?) *+");
  private static final Pattern COLOUR =
      Pattern.compile("black|blue|cyan|green|magenta|red|white|yellow|color ?\\d++");

  /** The digits of a locale's number that name its language. Any before them name a calendar. */
  private static final int LANGUAGE_BITS = 0xFFFF;

  final List<Token> tokens = new ArrayList<>();
  @Nullable Condition condition;

  /** In lower case, or empty. */
  String colour = "";

  Locale language = Locale.US;

  static List<Section> parse(String code) {
    List<Section> sections = new ArrayList<>(List.of(new Section()));
    for (Matcher piece = PIECE.matcher(code); piece.find(); ) {
      if (piece.group().equals(";")) {
        sections.add(new Section());
      } else {
        sections.getLast().read(piece);
      }
    }
    return sections;
  }

  boolean has(Kind kind) {
    return tokens.stream().anyMatch(token -> token.is(kind));
  }

  private void read(Matcher piece) {
    String text = piece.group();
    if (piece.group("quoted") != null) {
      add(Kind.LITERAL, piece.group("quoted"));
    } else if (piece.group("escaped") != null) {
      add(Kind.LITERAL, piece.group("escaped"));
    } else if (piece.group("currency") != null) {
      add(Kind.LITERAL, text);
    } else if (piece.group("gap") != null) {
      add(Kind.LITERAL, " ");
    } else if (piece.group("bracketed") != null) {
      readBracketed(piece.group("bracketed"));
    } else if (piece.group("general") != null) {
      add(Kind.GENERAL, text);
    } else if (piece.group("half") != null) {
      add(Kind.AM_PM, text);
    } else if (piece.group("exponent") != null && has(Kind.DIGIT)) {
      add(Kind.EXPONENT, text);
    } else if (piece.group("date") != null || piece.group("exponent") != null) {
      // After a number, letters are a unit that its writer did not quote.
      boolean unit =
          !has(Kind.DATE) && !has(Kind.ELAPSED) && (has(Kind.DIGIT) || has(Kind.GENERAL));
      add(unit ? Kind.LITERAL : Kind.DATE, unit ? text : text.toLowerCase(Locale.ROOT));
    } else if (piece.group("fill") == null) {
      add(kindOf(text), text);
    }
  }

  private static Kind kindOf(String sign) {
    return switch (sign) {
      case "0", "#", "?" -> Kind.DIGIT;
      case "." -> Kind.POINT;
      case "," -> Kind.COMMA;
      case "%" -> Kind.PERCENT;
      case "/" -> Kind.SLASH;
      case "@" -> Kind.TEXT;
      default -> Kind.LITERAL;
    };
  }

  private void readBracketed(String written) {
    String text = written.toLowerCase(Locale.ROOT);
    Matcher comparison = CONDITION.matcher(text);
    if (text.startsWith("$")) {
      String[] currencyAndLocale = written.substring(1).split("-", 2);
      add(Kind.LITERAL, currencyAndLocale[0]);
      language = currencyAndLocale.length == 1 ? language : languageOf(currencyAndLocale[1]);
    } else if (comparison.matches()) {
      condition = new Condition(comparison.group(1), Double.parseDouble(comparison.group(2)));
    } else if (text.matches("h++|m++|s++")) {
      add(Kind.ELAPSED, text);
    } else if (COLOUR.matcher(text).matches()) {
      colour = text;
    }
  }

  private static Locale languageOf(String locale) {
    String tag = locale.split(",", 2)[0];
    if (tag.matches("\\p{XDigit}{3,8}")) {
      LocaleID known = LocaleID.lookupByLcid(HexFormat.fromHexDigits(tag) & LANGUAGE_BITS);
      tag = known == null ? "" : known.getLanguageTag();
    }
    Locale named = Locale.forLanguageTag(tag);
    return named.getLanguage().matches("|en|invalid") ? Locale.US : named;
  }

  private void add(Kind kind, String text) {
    tokens.add(new Token(kind, text));
  }
}
