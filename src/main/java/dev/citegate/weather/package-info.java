/** Alerts and forecasts from the US National Weather Service. Knows nothing of money. */
@NullMarked
package dev.citegate.weather;

import org.jspecify.annotations.NullMarked;
