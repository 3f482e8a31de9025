// Keeps a copy of the page for when there is no network. Over plain HTTP only the browser's own
// cache can hold it, which serves opening the page but not reloading it. Over HTTPS the service
// worker serves both, from the cache that is filled here.

import { findAll } from '../dom.js';

const CACHE = 'faanbook-table';
const MAX_PAGES = 8;
const TILE_PICTURES = new URL('../../tiles.svg', import.meta.url).href;

/**
 * What would make a copy wrong: another language, other rights, or newer scripts.
 * @param {Document} page
 */
const edition = (page) =>
  [
    page.documentElement.lang,
    page.querySelector('.you')?.textContent,
    page.querySelector('[data-runs-table]') !== null,
    page.querySelector('script[type=module]')?.getAttribute('src'),
  ].join();

/**
 * @param {string} address
 * @param {RequestCache} cache
 */
async function fetchPage(address, cache) {
  const response = await fetch(address, { cache });
  return new DOMParser().parseFromString(await response.text(), 'text/html');
}

/**
 * Asks under another address. Fetching the page's own would make WebKit drop a copy that it holds
 * only in memory, as in a private tab.
 */
async function isCopyCurrent() {
  const fresh = await fetchPage(`${location.pathname}?fresh`, 'no-store');
  return edition(fresh) === edition(document);
}

/** @returns {Promise<boolean>} whether the page that is showing is out of date */
async function renewBrowsersCopy() {
  const [opening] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType('navigation')
  );
  const fromServer = opening?.type === 'reload' || opening?.transferSize > 0;
  if (!location.search && (fromServer || (await isCopyCurrent()))) return false;
  // An address with `lang` must reach the server, which keeps the choice in a cookie.
  if (location.search) await fetch(location.href, { cache: 'reload' });
  const fresh = await fetchPage(location.pathname, 'reload');
  const isTable = fresh.querySelector('#table') !== null;
  return isTable && opening?.type !== 'reload' && edition(fresh) !== edition(document);
}

async function fillWorkersCache() {
  await navigator.serviceWorker.register('/service-worker.js');
  const files = [
    '/icon.svg',
    TILE_PICTURES,
    ...findAll('link[rel=stylesheet]').map((link) => link.href),
    ...performance.getEntriesByType('resource').map(({ name }) => name),
  ]
    .map((address) => new URL(address, location.href).pathname)
    .filter((path) => /\.(js|css|svg)$/.test(path));
  // Each page has a cache of its own, because an older page may need older scripts.
  const name = `${CACHE}${location.pathname}`;
  await (await caches.open(name)).addAll([...new Set([location.pathname, ...files])]);
  const others = (await caches.keys()).filter((each) => each.startsWith(CACHE) && each !== name);
  await Promise.all(others.slice(0, 1 - MAX_PAGES).map((old) => caches.delete(old)));
}

/**
 * Call it once the server has answered, so that a wifi login page is never what is kept.
 * @returns {Promise<boolean>} false if it should be tried again
 */
export async function keepOfflineCopy() {
  try {
    // A browser may not load the pictures until the pad is first opened.
    await (await fetch(TILE_PICTURES)).blob();
    if (await renewBrowsersCopy()) location.reload();
    else if ('serviceWorker' in navigator) await fillWorkersCache();
    return true;
  } catch (failure) {
    // A lost connection is a TypeError. Anything else is the browser refusing, and it will again.
    return !(failure instanceof TypeError);
  }
}
