package dev.citegate.model.chat;

/**
 * Why a chat server gave no reply. The message is in our own words, and fit for a buyer or a log.
 */
public final class ChatFault extends Exception {
  private static final long serialVersionUID = 1;

  private final String detail;

  public ChatFault(String message, String detail) {
    super(message, null, false, false);
    this.detail = detail;
  }

  /** The server's own words, less the key. They may repeat the prompt, so they are never logged. */
  public String detail() {
    return detail;
  }
}
