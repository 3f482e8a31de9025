// Restoring a club from its archive, or bringing it up to date.
import { keyKeeper } from './api.js';
import { find } from './dom.js';
import { showProblem } from './forms.js';
import { upload } from './upload.js';

const form = find('#restore');
const keyFor = keyKeeper();

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  if (form.ariaBusy === 'true') return;
  const [file] = find('#file').files;
  form.ariaBusy = 'true';
  const reply = await upload('/api/v1/archives?update=true', file, keyFor(file.name, file.size, file.lastModified));
  showProblem(form, reply.problem);
  const { page, added, events } = reply.answer ?? {};
  if (page) location.assign(added === events ? page : `${page}/lending?added=${added}`);
  else form.ariaBusy = 'false';
});
