package dev.citegate.weather;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The areas for which the weather service issues alerts. */
final class Areas {
  private static final String LAND =
      """
      AL Alabama, AK Alaska, AZ Arizona, AR Arkansas, CA California, CO Colorado,
      CT Connecticut, DE Delaware, FL Florida, GA Georgia, HI Hawaii, ID Idaho, IL Illinois,
      IN Indiana, IA Iowa, KS Kansas, KY Kentucky, LA Louisiana, ME Maine, MD Maryland,
      MA Massachusetts, MI Michigan, MN Minnesota, MS Mississippi, MO Missouri, MT Montana,
      NE Nebraska, NV Nevada, NH New Hampshire, NJ New Jersey, NM New Mexico, NY New York,
      NC North Carolina, ND North Dakota, OH Ohio, OK Oklahoma, OR Oregon, PA Pennsylvania,
      RI Rhode Island, SC South Carolina, SD South Dakota, TN Tennessee, TX Texas, UT Utah,
      VT Vermont, VA Virginia, WA Washington, WV West Virginia, WI Wisconsin, WY Wyoming,
      DC District of Columbia, AS American Samoa, GU Guam, MP Northern Mariana Islands,
      PR Puerto Rico, VI Virgin Islands, PW Palau, FM Micronesia, MH Marshall Islands
      """;
  private static final String MARINE = "AM,AN,GM,LC,LE,LH,LM,LO,LS,PH,PK,PM,PS,PZ,SL";
  private static final Map<String, String> CODES = codesBySpelling();

  private Areas() {}

  /** The code for "TX", "tx", "US-TX", "Texas" or "D.C."; null for anything unknown. */
  static @Nullable String code(String spelling) {
    return CODES.get(key(spelling));
  }

  private static Map<String, String> codesBySpelling() {
    var codes = new HashMap<String, String>();
    for (String area : (LAND + "," + MARINE).split(",\\s*", -1)) {
      String code = area.substring(0, 2);
      codes.put(code, code);
      codes.put("US" + code, code);
      if (area.length() > 2) {
        codes.put(key(area.substring(2)), code);
      }
    }
    return Map.copyOf(codes);
  }

  private static String key(String spelling) {
    return spelling.toUpperCase(Locale.ROOT).replaceAll("[\\s\\h.-]", "");
  }
}
