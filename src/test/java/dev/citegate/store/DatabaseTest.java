package dev.citegate.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.testing.TestPostgres;
import dev.citegate.work.Parallel;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DatabaseTest {
  @Test
  void transactionsOnManyVirtualThreadsCommitOrRollBackWhole() {
    try (Database database = TestPostgres.open()) {
      database.transaction(db -> db.createNativeQuery("create table note (n int)").executeUpdate());

      Parallel.map(
          IntStream.range(0, 100).boxed().toList(),
          n ->
              database.transaction(
                  db ->
                      db.createNativeQuery("insert into note values (?1)")
                          .setParameter(1, n)
                          .executeUpdate()));
      assertThatThrownBy(
              () ->
                  database.transaction(
                      db -> {
                        db.createNativeQuery("delete from note").executeUpdate();
                        throw new IllegalStateException("abandoned");
                      }))
          .hasMessage("abandoned");

      Object notes =
          database.query(db -> db.createNativeQuery("select count(*) from note").getSingleResult());
      assertThat(notes).isEqualTo(100L);
    }
  }
}
