package org.faanbook.projection;

/** Where the rows of hands and movements go, which are nearly all of a club's rows. */
interface NewRows {
  NewRows ONE_BY_ONE =
      new NewRows() {
        @Override
        public void add(HandRow hand) {
          hand.persist();
        }

        @Override
        public void add(MovementRow movement) {
          movement.persist();
        }
      };

  void add(HandRow hand);

  void add(MovementRow movement);

  /** Makes the rows that were added so far visible to queries. */
  default void send() {}
}
