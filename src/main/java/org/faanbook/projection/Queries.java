package org.faanbook.projection;

import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.persistence.TypedQuery;

/** Makes a query whose rows are records. */
public final class Queries {
  private Queries() {}

  /**
   * The parameters are ?1, ?2 and so on. Avoid a list on a busy path, because Hibernate translates
   * a query with one afresh each time.
   */
  public static <T> TypedQuery<T> of(String text, Class<T> row, Object... parameters) {
    TypedQuery<T> query = Panache.getEntityManager().createQuery(text, row);
    for (int index = 0; index < parameters.length; index++) {
      query.setParameter(index + 1, parameters[index]);
    }
    return query;
  }
}
