/**
 * Settings, validated once into records. Knows each setting's name and range, and no domain rule.
 */
@NullMarked
package dev.citegate.config;

import org.jspecify.annotations.NullMarked;
