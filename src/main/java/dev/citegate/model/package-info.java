/**
 * What the judge asks of its models. {@code onnx} runs them in process, and {@code chat} asks a
 * server.
 */
@NullMarked
package dev.citegate.model;

import org.jspecify.annotations.NullMarked;
