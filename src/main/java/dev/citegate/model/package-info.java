/** What the judge asks of its models. {@code onnx} runs them in process. */
@NullMarked
package dev.citegate.model;

import org.jspecify.annotations.NullMarked;
