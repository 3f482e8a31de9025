/**
 * What club nights and tournaments have in common. A competition is one of either: a dated set of
 * games under one set of rules and one stake. Start at {@link CompetitionCreated}, and then read
 * {@link Form} and {@link Standing} for how players are ranked. {@link ImportEvent} covers results
 * imported from files.
 */
@NullMarked
package org.faanbook.competition;

import org.jspecify.annotations.NullMarked;
