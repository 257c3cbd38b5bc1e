/**
 * Settings, validated once into records. Knows each setting's name and range, and no domain rule.
 *
 * <p>Most can change while the service runs, so code keeps a {@code Supplier<Settings>} and asks
 * when it needs one: {@code settings.get().limits().jobTimeout()}. To add a setting, give it a
 * field in {@code Settings}, a line in {@code SettingsReader} and a row in docs/settings.md.
 */
@NullMarked
package dev.citegate.config;

import org.jspecify.annotations.NullMarked;
