package dev.citegate.api;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.gate.WireReply;
import jakarta.persistence.PersistenceException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.ExceptionMapper;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.glassfish.jersey.message.internal.HeaderValueException;

/** Gives whatever a resource or Jersey throws the error envelope. */
final class FailureMapper implements ExceptionMapper<Throwable> {
  private static final Logger LOG = Logger.getLogger(FailureMapper.class.getName());

  @Override
  public Response toResponse(Throwable thrown) {
    Throwable explained =
        switch (thrown) {
          case WebApplicationException refusal ->
              WireReply.failureFor(refusal.getResponse().getStatus());
          case HeaderValueException unreadable -> WireReply.failureFor(400);
          case PersistenceException outage -> {
            LOG.log(Level.WARNING, "The database is unavailable", outage);
            yield new Failure(ErrorCode.PAYMENT_UNAVAILABLE, "The database is unavailable.");
          }
          default -> thrown;
        };
    return Responses.of(WireReply.error(explained));
  }
}
