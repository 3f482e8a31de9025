/**
 * Members settle with each other: how they like to be paid, and payments that wait for the payee to
 * confirm them.
 */
@NullMarked
package org.faanbook.settling;

import org.jspecify.annotations.NullMarked;
