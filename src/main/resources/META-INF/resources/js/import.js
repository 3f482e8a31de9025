// The import form. The file stays in the browser, and is sent again with each change of mind.
import { plainAmount } from './amounts.js';
import { keyKeeper } from './api.js';
import { find, findAll, say } from './dom.js';
import { showProblem } from './forms.js';
import { noteChoice, recall, showPreview } from './import-preview.js';
import { withProgress } from './import-progress.js';
import { upload } from './upload.js';

const form = find('#import');
const [file, pasted, preview, recalled, bar, recordButton] = ['#file', '#pasted', '#preview', '#recalled', '.import-bar', '#record'].map((id) => find(id));
const keyFor = keyKeeper();
let edition = 0;
let shownEdition = -1;
let looking;
let mayRecall = true;
let recording = false;

const sheet = () => file.files[0] ?? (pasted.value.trim() ? new Blob([pasted.value]) : undefined);

function choices() {
  const chosen = new URLSearchParams([...new FormData(form)].filter(([, value]) => value !== ''));
  if (chosen.has('stake')) chosen.set('stake', plainAmount(chosen.get('stake')));
  if (!file.files[0]) chosen.set('encoding', 'UTF-8');
  return chosen;
}

async function send(path, chosen, key) {
  const tooLarge = sheet().size > Number(form.dataset.mostBytes);
  form.ariaBusy = 'true';
  const reply = tooLarge ? { problem: say('files.too-large', form.dataset.mostBytes / 2 ** 20) } : await upload(`${path}?${chosen}`, sheet(), key);
  form.ariaBusy = 'false';
  showProblem(bar, reply.problem);
  return reply;
}

async function catchUp() {
  while (sheet() && shownEdition !== edition) {
    const asked = edition;
    const reply = await send(`/clubs/${form.dataset.club}/files/preview`, choices());
    if (asked !== edition) continue;
    if (!reply.text) return;
    showPreview(preview, reply.text);
    shownEdition = asked;
    if (mayRecall && recall(form, preview)) {
      recalled.hidden = false;
      recalled.scrollIntoView();
      edition++;
    }
    mayRecall = false;
    recordButton.hidden = !find('[data-adds]', preview);
  }
}

/** Brings the preview up to the latest choices. */
function look() {
  looking ??= catchUp().finally(() => (looking = undefined));
  return looking;
}

function lookAgain() {
  edition++;
  return look();
}

/** A choice that was typed just before the tap is previewed first, and then imported. */
async function record() {
  document.activeElement.blur();
  // Other rows were pasted, and have not been seen yet.
  if (recordButton.hidden) return;
  recording = true;
  await look();
  if (shownEdition === edition && !recordButton.hidden) {
    const chosen = choices();
    chosen.set('basis', find('#understood').dataset.basis);
    const path = `/api/v1/clubs/${form.dataset.club}/imports/${form.elements.kind.value}`;
    const reply = await withProgress(form.dataset.club, find('#working progress'), send(path, chosen, keyFor(edition)));
    if (reply.answer) return location.assign(reply.answer.page);
    if (reply.status === 409) {
      await lookAgain();
      showProblem(bar, reply.problem);
    }
  }
  recording = false;
}

/** Choices about one sheet say nothing of another. */
function forget() {
  preview.replaceChildren();
  recalled.hidden = recordButton.hidden = true;
}

function showKind() {
  findAll('[data-kind]', form).forEach((part) => (part.hidden = part.dataset.kind !== form.elements.kind.value));
}

form.addEventListener('change', ({ target }) => {
  if (target === file) pasted.value = '';
  if (target === pasted) file.value = '';
  if ([file, pasted].includes(target) || target.name === 'kind') {
    forget();
    mayRecall = true;
  }
  noteChoice(preview, target);
  showKind();
  lookAgain();
});

form.addEventListener('click', ({ target }) => {
  if (target.id === 'as-roster') find('[name=kind][value=players]').click();
  if (target.id === 'afresh') {
    form.elements.stake.value = form.elements.rules.value = '';
    forget();
    lookAgain();
  }
});

// Leaving a field redraws the preview, which must not move the button from under a finger.
recordButton.addEventListener('mousedown', (event) => event.preventDefault());

form.addEventListener('submit', (event) => {
  event.preventDefault();
  if (recording) return;
  if (!sheet()) showProblem(bar, say('files.choose'));
  else if (event.submitter === recordButton) record();
  else if (!looking) lookAgain();
});

showKind();
