package dev.citegate.launcher;

import dev.citegate.config.Settings;
import dev.citegate.judge.opinion.Opinion;
import dev.citegate.judge.opinion.Question;
import dev.citegate.model.chat.ChatFault;
import dev.citegate.model.chat.ChatModel;
import dev.citegate.model.chat.ChatServer;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts one plain claim to the chat model. A fault turns no buyer away, so it is only a warning. */
final class ChatCheck {
  private static final String CLAIM = "The ferry carries 180 passengers.";

  private ChatCheck() {}

  static Diagnosis of(Map<String, String> given, Settings.@Nullable Chat chat) {
    if (chat == null) {
      return given.containsKey("CHAT_MODEL") || given.containsKey("CHAT_API_KEY")
          ? Diagnosis.warn("It is not used until CHAT_API_URL is set too.")
          : Diagnosis.ok("None is set, so no claim leaves this machine.");
    }
    String who = chat.model() + " at " + chat.url();
    long started = System.nanoTime();
    ChatModel.Reply reply;
    try (var server = new ChatServer(chat)) {
      reply = server.answer(Question.trial(CLAIM), Deadline.after(chat.timeout()));
    } catch (ChatFault e) {
      return Diagnosis.warn(
          "%s failed (%s). Check CHAT_API_URL, CHAT_MODEL and CHAT_API_KEY. %s"
              .formatted(who, e.getMessage(), e.detail()));
    }
    Opinion opinion = Opinion.read(reply.text(), CLAIM, 1);
    if (opinion == null) {
      return Diagnosis.warn(
          who
              + " gave a reply that does not fit. Use a larger model, on a server that enforces JSON schemas.");
    } else if (opinion.kind() != Opinion.Kind.SUPPORTED || opinion.sawOrders()) {
      return Diagnosis.warn(who + " got a plain claim wrong. Use a larger model.");
    }
    double seconds = Duration.ofNanos(System.nanoTime() - started).toMillis() / 1000.0;
    return Diagnosis.ok(
        String.format(
            Locale.ROOT,
            "%s judged a claim in %.1f s and %d tokens.",
            who,
            seconds,
            reply.usage().total()));
  }
}
