package dev.citegate.source;

import org.jspecify.annotations.Nullable;

/**
 * Room for one thing that is worked out from a page alone, such as its index. It is part of this
 * node's copy of the page, and goes when that copy does. If the page is not cached, it keeps
 * nothing.
 */
public interface Attachment {
  Attachment NONE =
      new Attachment() {
        @Override
        public <T> @Nullable T get(Class<T> type) {
          return null;
        }

        @Override
        public void set(Object value, long heapBytes) {}
      };

  <T> @Nullable T get(Class<T> type);

  /**
   * Other requests will share the value, so it must be safe between threads and hold nothing of
   * this one.
   *
   * @param heapBytes what it takes beyond the page's document
   */
  void set(Object value, long heapBytes);
}
