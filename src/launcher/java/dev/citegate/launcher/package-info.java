/**
 * Runs the WAR stand-alone: checks the settings, starts PostgreSQL if there is none, and boots
 * Payara Micro in this JVM. It is not part of the WAR.
 */
@NullMarked
package dev.citegate.launcher;

import org.jspecify.annotations.NullMarked;
