package dev.citegate.extract.pdf.text;

/** The way that text runs on a page, in whole degrees anticlockwise. */
public record Direction(int degrees, float cos, float sin) {
  /** The lines of a scan lean a little, and each by its own amount. */
  private static final int MOST_SKEW_DEGREES = 4;

  public static final Direction UPRIGHT = new Direction(0, 1, 0);

  public static Direction of(double dx, double dy) {
    if (dy == 0 && dx >= 0) {
      return UPRIGHT;
    }
    int degrees = (int) Math.round(Math.toDegrees(Math.atan2(dy, dx)));
    int square = Math.round(degrees / 90f) * 90;
    return of(Math.abs(degrees - square) <= MOST_SKEW_DEGREES ? square : degrees);
  }

  public static Direction of(int degrees) {
    int angle = Math.floorMod(degrees, 360);
    double radians = Math.toRadians(angle);
    return new Direction(angle, (float) Math.cos(radians), (float) Math.sin(radians));
  }

  /** How far along a line the point is. */
  public float along(float x, float y) {
    return x * cos + y * sin;
  }

  /** How far down the lines the point is. */
  public float down(float x, float y) {
    return x * sin - y * cos;
  }
}
