package dev.citegate.fetch;

import org.jspecify.annotations.Nullable;

/** What a site gave to tell later whether its page has changed, as it wrote them. */
public record Validators(@Nullable String entityTag, @Nullable String lastModified) {
  public static final Validators NONE = new Validators(null, null);
}
