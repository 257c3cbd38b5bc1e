package dev.citegate.model.onnx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class DistancesTest {
  private static final int SAME_PLACE = 46;

  @Test
  void nearDistancesAreToldApartInBothDirections() {
    assertThat(Distances.between(3)).containsExactly(46, 45, 44, 47, 46, 45, 48, 47, 46);
    assertThat(Arrays.copyOf(Distances.between(17), 17)).doesNotHaveDuplicates();
  }

  @Test
  void theLongestSequenceStaysInOrderAndWithinTheKeptDistances() {
    int length = 512;
    long[] places = Distances.between(length);
    long[] fromTheLast = Arrays.copyOfRange(places, places.length - length, places.length);

    assertThat(fromTheLast)
        .isSortedAccordingTo((one, other) -> Long.compare(other, one))
        .endsWith(SAME_PLACE);
    assertThat(Arrays.stream(places).min().orElseThrow()).isNotNegative();
    assertThat(Arrays.stream(places).max().orElseThrow()).isLessThanOrEqualTo(2 * SAME_PLACE);
  }
}
