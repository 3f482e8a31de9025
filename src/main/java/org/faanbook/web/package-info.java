/**
 * What the pages of every feature share: the frame, links, choices, charts and translation. A class
 * whose name ends in Model holds what one template shows.
 */
@NullMarked
package org.faanbook.web;

import org.jspecify.annotations.NullMarked;
