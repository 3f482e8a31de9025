// The page at the table: holds the game and the draft, and connects the keys to them.

import { get, post } from '../api.js';
import { showTimer } from '../clock.js';
import { button, find, findAll, say } from '../dom.js';
import { add, drop, outbox, put, unsent } from '../outbox.js';
import { forget, isDurable, keep, names, recall } from '../store.js';
import { ahead } from './ahead.js';
import { drawBoard, place, seatWind } from './board.js';
import { correct } from './correction-dialog.js';
import * as drafts from './draft.js';
import { drawHeld } from './held.js';
import { drawHistory } from './history.js';
import { pickTiles } from './tiles-dialog.js';

const REFRESH_MS = 1000;
const served = JSON.parse(find('#table').dataset.view);
const id = served.game.id;
const organiser = 'organiser' in find('#table').dataset;

// The browser may have served this page from its cache, older than what the phone last saw.
let view = recall(`view.${id}`)?.seq > served.seq ? recall(`view.${id}`) : served;
let draft = recall(`draft.${id}`) ?? drafts.blank();
/** Acknowledged, but perhaps not yet in the view. */
let sent = [];
let news = '';
let reachable = true;

const game = () => ahead(view, [...sent, ...unsent(id)]);
const mayChange = () => !view.game.voided && (organiser || Boolean(view.game.next));

function status(queue) {
  if (!queue.length) return reachable ? news : say('table.offline');
  if (queue.length === 1 && !queue[0].failed) return say('table.sending');
  return say(isDurable() ? 'table.unsent-count' : 'table.unsent-fleeting', queue.length);
}

function render() {
  const now = game();
  drawFaanKeys();
  const queue = unsent(id);
  const held = !draft.fixing && drawHeld(queue, view, (entry) => restart({ ...drafts.fromHand(entry.hand), fixing: entry.key }));
  if (draft.fixing) drawHeld([], view);
  drawBoard(view, now, draft, { held, canUndo: now.hands.length > 0 && mayChange() });
  drawHistory(now, view.names, !queue.length && mayChange() ? startCorrection : null);
  showTimer(find('#timer'), view.timer);
  find('#status').textContent = status(queue);
  find('#status').className = queue.length || !reachable ? 'unsent' : 'saved';
  find('#swap-seats').disabled = queue.length > 0 || !mayChange();
  find('#forgotten').hidden = !organiser || Boolean(now.next) || Boolean(view.game.voided);
  find('#over-note').textContent = say(view.game.voided ? 'table.void-note' : 'table.over-note');
  if (view.game.voided) find('#deal').textContent = say('table.void');
}

function change(how) {
  const { version, hands } = game();
  // The first tap fixes which hand this is. If another phone logs one meanwhile, saving shows the conflict.
  if (drafts.isBlank(draft) || !draft.base) draft.base = { version, number: hands.length + 1 };
  how(draft);
  news = '';
  keep(`draft.${id}`, draft);
  render();
}

function restart(from = drafts.blank()) {
  draft = from;
  change(() => {});
  if (drafts.isBlank(draft)) forget(`draft.${id}`);
}

/** Whose tiles they are, and who gave the last one, can change their faan. */
async function tapPlayer(how) {
  change(how);
  const mine = draft;
  for (const win of draft.wins.filter((each) => each.hand)) {
    change(() => delete win.faan);
    const asked = JSON.stringify(scoreRequest(win));
    const reply = await post('score', { ...scoreRequest(win), hand: win.hand });
    if (draft === mine && asked === JSON.stringify(scoreRequest(win))) change(() => (win.faan = reply.answer?.faan));
  }
}

function scoreRequest(win) {
  const at = place(game(), draft);
  const source = draft.discarder ? { discarder: seatWind(at, draft.discarder) } : { selfDraw: true };
  return { rules: view.rules, roundWind: at.deal.roundWind, winner: seatWind(at, win.winner), ...source };
}

function save() {
  if (draft.editing) {
    const { number, change: field } = draft.editing;
    return askToCorrect(`hands/${number}/corrections`, say(`table.title-${field}`, number), { version: draft.base.version, [field === 'insertion' ? 'insertBefore' : field]: drafts.asRequest(draft) });
  }
  const [hand, body] = [drafts.asHand(draft), drafts.asRequest(draft)];
  const refused = unsent(id).find((entry) => entry.key === draft.fixing);
  if (refused) {
    put({ ...refused, problem: null, hand, body: { ...body, number: refused.body.number, version: refused.body.version } });
  } else {
    add({ game: id, path: `games/${id}/hands`, hand, body: { ...body, ...draft.base } });
  }
  restart();
}

/** An entry that was ever tried may have arrived, so it is voided rather than dropped. The hand comes back as the draft. */
function undo() {
  const { hands, version } = game();
  const hand = hands.at(-1);
  const last = unsent(id).at(-1);
  if (last && !last.tried && !last.body.void) drop(last);
  else add({ game: id, path: `games/${id}/hands/${hand.number}/corrections`, hand, body: { void: true, reason: say('table.undo-reason'), version } });
  restart(drafts.fromHand(hand));
}

function askToCorrect(path, title, body, players) {
  news = '';
  render();
  correct({ path: `games/${id}/${path}`, title, body, players, names: view.names, onDone: corrected });
}

async function corrected() {
  await refresh();
  restart();
  news = say('table.correction-saved');
  render();
}

function startCorrection(hand, field) {
  if (field === 'void') {
    return askToCorrect(`hands/${hand.number}/corrections`, say('table.title-void', hand.number), { version: view.game.version, void: true });
  }
  restart({ ...(field === 'replacement' ? drafts.fromHand(hand) : drafts.blank()), editing: { number: hand.number, change: field } });
  scrollTo(0, 0);
}

async function refresh() {
  const reply = await get(`games/${id}/table?since=${view.seq}`);
  reachable = Boolean(reply.ok || reply.problem);
  if (reply.answer?.seq > view.seq) {
    view = reply.answer;
    sent = sent.filter((entry) => entry.body.version >= view.game.version);
    keep(`view.${id}`, view);
  }
  render();
}

async function follow() {
  if (!document.hidden) await refresh();
  setTimeout(follow, REFRESH_MS);
}

/** The rules can be amended while the page is open. */
function drawFaanKeys() {
  const range = `${view.rules.minimum}-${view.rules.cap}`;
  if (find('#faan').dataset.range === range) return;
  find('#faan').dataset.range = range;
  find('#faan').replaceChildren();
  for (let faan = view.rules.minimum; faan <= view.rules.cap; faan++) {
    find('#faan').append(Object.assign(button(faan, () => change(() => drafts.count(draft, faan))), { value: faan }));
  }
}

function connect() {
  findAll('.seat').forEach((seat) => (seat.onclick = () => tapPlayer(() => drafts.tapSeat(draft, seat.dataset.player))));
  const keys = {
    'self-draw': () => tapPlayer(drafts.tapSelfDraw),
    draw: () => change(() => drafts.tapType(draft, 'draw')),
    'false-win': () => change(() => drafts.tapType(draft, 'false-win')),
    liable: () => change(drafts.tapLiable),
    several: () => change(drafts.tapSeveral),
    robbed: () => change(() => (drafts.activeWin(draft).robbedKong = !drafts.activeWin(draft).robbedKong)),
    tiles: () => {
      const win = drafts.activeWin(draft);
      pickTiles(scoreRequest(win), win.hand, (faan, hand) => draft.wins.includes(win) && change(() => Object.assign(win, { faan, hand })));
    },
    clear: () => restart(),
    undo,
    save,
    'swap-seats': () => askToCorrect('seat-swaps', say('table.swap-seats'), { version: view.game.version }, Object.keys(view.names)),
    forgotten: () => startCorrection({ number: view.game.hands.length + 1 }, 'insertion'),
  };
  Object.entries(keys).forEach(([key, action]) => (find(`#${key}`).onclick = action));
}

outbox.addEventListener('change', render);
outbox.addEventListener('sent', ({ detail: { entry, answer } }) => {
  if (entry.game !== id) return;
  sent.push({ ...entry, sent: true });
  news = say(entry.body.void ? 'table.undone' : 'table.saved', answer.number);
  refresh();
});

// Only the games with something still to send are worth the room.
names('view.').filter((name) => name !== `view.${id}` && !unsent(name.slice('view.'.length)).length).forEach(forget);
connect();
render();
follow();
