package org.faanbook.access;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.faanbook.projection.BelongsToClub;

/** Who may use a route. A route without it is closed to everyone. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Allow {
  Right value();

  /**
   * The row that the route's {@code {id}} names, which leads to its club. A route with an id must
   * say.
   */
  Class<? extends BelongsToClub> id() default BelongsToClub.class;

  /**
   * Whether it stays open to the public while results are hidden. Set this only if the route shows
   * no results, or leaves the hidden ones out itself.
   */
  boolean whileHidden() default false;
}
