// Shows one slide at a time. The time says which, so a refresh of the page keeps its place.

import { serverNow } from './clock.js';
import { findAll } from './dom.js';
import { fitNames } from './fit-names.js';

const SLIDE_MS = 8000;

function turn() {
  const slides = findAll('.slide');
  const current = Math.floor(serverNow() / SLIDE_MS) % slides.length;
  slides.forEach((slide, index) => (slide.hidden = index !== current));
  fitNames(slides[current]);
}

document.addEventListener('htmx:afterSwap', turn);
setInterval(turn, 250);
turn();
