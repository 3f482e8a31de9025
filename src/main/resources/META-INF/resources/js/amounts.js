// Reads sums of money and other figures as people type them.

const CURRENCY = /^(?:[a-z]{0,3}\p{Sc}|[a-z]{3})\s*|\s*(?:\p{Sc}|[元蚊円]|[a-z]{3})$/iu;

/**
 * Turns "HK$1,000", "２０" or "12,50" into the plain figure that the API takes. Anything that could
 * be read in two ways is returned as it was typed, so that the server's refusal quotes it.
 * @param {string} typed
 * @returns {string}
 */
export function plainAmount(typed) {
  const text = typed.normalize('NFKC').replaceAll('。', '.').replace(/[−–]/, '-').trim();
  const sign = text.startsWith('-') ? '-' : '';
  const figure =
    sign +
    text
      .replace(/^[-+]\s*/, '')
      .replace(CURRENCY, '')
      .replace(/^(-?)\./, (_, minus) => `${minus}0.`);
  if (/^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(figure)) return figure.replaceAll(',', '');
  if (/^-?(\d+,\d{1,2}|0,\d+)$/.test(figure)) return figure.replace(',', '.');
  return /^-?\d+(\.\d+)?$/.test(figure) ? figure : typed;
}
