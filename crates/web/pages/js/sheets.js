import { ApiError, guarded, post, postForFile } from './api.js';
import { button, checkField, div, download, field, fill, form, h, numberInput, select } from './dom.js';
import { MODES } from './nim/play.js';
import { modeName } from './nim/table.js';
import { load, save } from './store.js';
import { notation } from './sudoku/grid.js';
import { LEVELS, sideSelect } from './sudoku/options.js';
import { say } from './words.js';

const GAMES = /** @type {const} */ (['sudoku', 'lambada', 'nim']);
const newSeed = () => 1 + Math.floor(Math.random() * 999_999);

/** @type {Page} */
export async function sheets({ signal }) {
  const lessons = (await post('/sudoku/techniques', {}, { signal })).filter(({ id }) => id !== 'search');
  const controls = {
    game: select(
      GAMES.map((id) => [id, say(id)]),
      'sudoku',
    ),
    title: h('input', { maxlength: 200 }),
    pupils: Object.assign(numberInput(1, 60, 30), { required: true }),
    perPage: select([['', say('automatic')], ...[1, 2, 4, 6].map((count) => [count, count])], ''),
    paper: select(
      [
        ['a4', 'A4'],
        ['letter', 'Letter'],
      ],
      'a4',
    ),
    side: sideSelect(9),
    kind: select(
      [
        ['', say('mixed')],
        ...LEVELS.map((id) => [id, say(id)]),
        ...lessons.map(({ id, name }) => [id, name]),
      ],
      '',
    ),
    lesson: h('input', { type: 'checkbox', checked: true }),
    board: select(
      [3, 4, 5, 6, 7, 9, 12].map((side) => [`${side}x${side}`, `${side}×${side}`]),
      '5x5',
    ),
    target: select(
      [
        ['off', say('all-off')],
        ['on', say('all-on')],
      ],
      'off',
    ),
    presses: Object.assign(numberInput(1, 40), { placeholder: '3–6' }),
    mode: select([['', say('mixed')], ...MODES.map((id) => [id, modeName(id)])], ''),
    misere: h('input', { type: 'checkbox' }),
  };
  const { game, title, pupils, perPage, paper, side, kind, lesson, board, target, presses, mode, misere } =
    controls;
  const saved = load('sheet-form', /** @type {Record<string, string | boolean>} */ ({}));
  for (const [name, value] of Object.entries(saved))
    Object.assign(controls[/** @type {keyof controls} */ (name)] ?? {}, {
      [typeof value === 'boolean' ? 'checked' : 'value']: value,
    });
  let [seed, loading] = [newSeed(), new AbortController()];

  function request() {
    const level = LEVELS.find((id) => id === kind.value);
    const own = [
      {
        size: Number(side.value),
        level,
        technique: (!level && kind.value) || undefined,
        lesson: lesson.checked,
        cells: notation(),
      },
      {
        size: board.value,
        target: /** @type {Schemas['Target']} */ (target.value),
        presses: presses.valueAsNumber || undefined,
      },
      { mode: MODES.find((id) => id === mode.value), misere: misere.checked },
    ];
    /** @type {Schemas['SheetRequest']} */
    const shared = {
      seed,
      title: title.value,
      pupils: pupils.valueAsNumber,
      per_page: Number(perPage.value) || undefined,
      paper: paper.value === 'a4' ? 'a4' : 'letter',
    };
    return { ...shared, ...own[game.selectedIndex] };
  }
  const path = () => /** @type {const} */ (`/sheet/${GAMES[game.selectedIndex]}`);

  const lessonField = checkField(say('with-lesson'), lesson);
  const groups = [
    div(
      'stack',
      div('fields', field(say('size'), side), field(say('level-or-technique'), kind)),
      lessonField,
    ),
    div(
      'fields',
      field(say('size'), board),
      field(say('target'), target),
      field(say('fewest-presses'), presses),
    ),
    div('stack', field(say('kind'), mode), checkField(say('misere'), misere)),
  ];
  const [papers, problem] = [div('papers'), h('p', { class: 'message bad', role: 'alert' })];
  const complain = (/** @type {string} */ text) => (problem.textContent = text);

  /** @type {(source: string, alt: string) => HTMLImageElement} */
  function picture(source, alt) {
    const src = URL.createObjectURL(new Blob([source], { type: 'image/svg+xml' }));
    return h('img', { src, alt, onload: () => URL.revokeObjectURL(src) });
  }

  async function preview() {
    save(
      'sheet-form',
      Object.fromEntries(
        Object.entries(controls).map(([name, control]) => [
          name,
          control instanceof HTMLInputElement && control.type === 'checkbox'
            ? control.checked
            : control.value,
        ]),
      ),
    );
    groups.forEach((group, at) => {
      group.hidden = at !== game.selectedIndex;
      // A hidden field with a bad value would block the form.
      for (const input of group.querySelectorAll('input')) input.disabled = group.hidden;
    });
    lessonField.hidden = kind.selectedIndex <= LEVELS.length;
    loading.abort();
    const { signal: current } = (loading = new AbortController());
    papers.setAttribute('aria-busy', 'true');
    try {
      const { sheet, key, warnings } = await post(
        path(),
        { ...request(), pupils: 1, format: 'preview' },
        { signal: current },
      );
      fill(papers, picture(sheet, say('sheet-preview')), picture(key, say('key-preview')));
      complain(warnings.join(' '));
    } catch (error) {
      if (current.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      (fill(papers), complain(error.message));
    }
    papers.removeAttribute('aria-busy');
  }

  const getPdf = guarded(async (/** @type {'all' | 'sheets' | 'key'} */ part) => {
    if (!whole.reportValidity()) return;
    papers.setAttribute('aria-busy', 'true');
    const file = await postForFile(path(), { ...request(), part }, { signal }).finally(() =>
      papers.removeAttribute('aria-busy'),
    );
    download(
      file,
      `hamle-${game.value}-${seed}${part === 'all' ? '' : `-${say(part === 'key' ? 'key-file' : 'sheets-file')}`}.pdf`,
    );
  }, complain);
  /** @type {HTMLFormElement} */
  const whole = form(
    () => getPdf('all'),
    field(say('game'), game),
    ...groups,
    field(say('title'), title),
    div('fields', field(say('pupils'), pupils), field(say('per-page'), perPage), field(say('paper'), paper)),
    h('button', { class: 'primary' }, say('download-pdf')),
    div(
      'links',
      button(say('only-sheets'), () => getPdf('sheets')),
      button(say('only-key'), () => getPdf('key')),
    ),
    button(say('other-puzzles'), () => ((seed = newSeed()), preview())),
  );
  whole.addEventListener('change', preview);
  addEventListener('reconnected', preview, { signal });
  signal.addEventListener('abort', () => loading.abort());
  preview();
  const heading = div('stack', h('h1', {}, say('sheets')), h('p', { class: 'soft' }, say('sheets-pitch')));
  return {
    title: say('sheets'),
    body: [heading, div('press', div('card', whole), div('stack', problem, papers))],
  };
}
