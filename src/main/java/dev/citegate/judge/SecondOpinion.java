package dev.citegate.judge;

import dev.citegate.config.Settings;
import dev.citegate.error.Failure;
import dev.citegate.judge.Referral.Outcome;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.opinion.Allowance;
import dev.citegate.judge.opinion.Opinion;
import dev.citegate.model.chat.ChatFault;
import dev.citegate.model.chat.ChatModel;
import dev.citegate.model.chat.ChatModel.Prompt;
import dev.citegate.model.chat.ChatModel.Reply;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import dev.citegate.work.Permits;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Passes claims on to the chat model. Whatever goes wrong, the local finding stands. */
final class SecondOpinion {
  private static final Logger LOG = Logger.getLogger(SecondOpinion.class.getName());

  /** Either a reply, or why there is none. */
  private sealed interface Call {
    record Answered(Reply reply) implements Call {}

    record Unanswered(Outcome outcome, @Nullable String fault) implements Call {}
  }

  private final ChatModel model;
  private final Permits slots;

  SecondOpinion(ChatModel model, Settings.Chat settings) {
    this.model = model;
    this.slots = new Permits(settings::maxConcurrent);
  }

  /** {@code preparing} and {@code isSupported} keep a processor busy, and are run in the pool. */
  Finding on(
      Finding local,
      Supplier<Review> preparing,
      Predicate<Claim> isSupported,
      Allowance allowance,
      CpuPool cpu) {
    Deadline deadline = allowance.deadline();
    try {
      Review review = cpu.call(deadline, preparing);
      if (review.dossier().sentences().isEmpty()) {
        return local;
      }
      return switch (call(review.prompt(), allowance)) {
        case Call.Unanswered none -> local.after(Referral.unanswered(none.outcome(), none.fault()));
        case Call.Answered(Reply reply) ->
            weigh(review, reply, text -> correction(text, review, isSupported, deadline, cpu));
      };
    } catch (Failure noTimeOrRoom) {
      return local.after(Referral.unanswered(Outcome.OUT_OF_TIME, null));
    }
  }

  private Call call(Prompt prompt, Allowance allowance) {
    Deadline deadline = allowance.deadline();
    slots.take(deadline.remaining());
    try {
      deadline.check();
      String givenUpFor = allowance.givenUpFor();
      long most = prompt.mostTokens();
      if (givenUpFor != null) {
        return new Call.Unanswered(Outcome.FAILED, givenUpFor);
      } else if (!allowance.reserve(most)) {
        return new Call.Unanswered(Outcome.OUT_OF_TOKENS, null);
      }
      Reply reply = model.answer(prompt, deadline);
      allowance.answered(most - reply.usage().total());
      return new Call.Answered(reply);
    } catch (ChatFault e) {
      String fault = String.valueOf(e.getMessage());
      allowance.failed(fault);
      LOG.warning("The chat server failed (" + fault + "). ./run doctor says more");
      return new Call.Unanswered(Outcome.FAILED, fault);
    } finally {
      slots.give();
    }
  }

  private static Finding weigh(
      Review review, Reply reply, Function<String, @Nullable String> checkingCorrection) {
    Opinion opinion = review.read(reply.text());
    Finding finding = opinion == null ? null : review.finding(opinion);
    if (opinion == null || finding == null) {
      Outcome outcome = opinion == null ? Outcome.UNFIT : Outcome.SET_ASIDE;
      return review.local().after(Referral.answered(outcome, reply.usage(), null));
    }
    String correction =
        finding.stance() == Stance.CONTRADICTS
            ? checkingCorrection.apply(opinion.correction())
            : null;
    return finding.after(Referral.answered(Outcome.TAKEN, reply.usage(), correction));
  }

  /** Only the words that were judged are passed on, without their marks and markup. */
  private static @Nullable String correction(
      String offered, Review review, Predicate<Claim> isSupported, Deadline deadline, CpuPool cpu) {
    if (offered.isEmpty() || offered.length() > Claim.MAX_JUDGED_LENGTH) {
      return null;
    }
    try {
      Claim corrected = cpu.call(deadline, () -> Claim.of(offered));
      String text = corrected.statement().text();
      return !text.equals(review.inquiry().claim().statement().text())
              && cpu.call(deadline, () -> isSupported.test(corrected))
          ? text
          : null;
    } catch (Failure noTimeOrRoom) {
      return null;
    }
  }
}
