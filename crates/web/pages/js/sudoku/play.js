import { button, div, enable, fill, gameLayout, h, icon, link, onKeys } from '../dom.js';
import { announce, copyLink, toast } from '../notices.js';
import { go, hashOf, settle } from '../route.js';
import { achieve, settings } from '../store.js';
import { say } from '../words.js';
import { Board } from './board.js';
import { enterSudoku } from './enter.js';
import { openGame, record, shelf } from './games.js';
import { SYMBOLS, allMarks, asLink, bit, filled, sideOf, untouched, withEntry } from './grid.js';
import { Hints } from './hints.js';
import { newPuzzleForm, settingsForm, startNew } from './options.js';

/** @param {number} seconds */
const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** @type {Page} */
export async function playSudoku(visit) {
  const opened = await openGame(visit);
  if (!opened) return enterSudoku(visit);
  const [game, { signal }] = [opened, visit];
  const [puzzle, side] = [game.id, sideOf(game.id)];
  const now = () => game.history[game.at];
  const isSolved = () => filled(puzzle, now().entries) === game.solution;
  let writesNotes = false;

  const board = new Board(side, draw);
  const hints = new Hints(puzzle, { now, move, goBack, draw, focus: () => board.focus });
  const [pad, time, outcome] = [
    board.pad((digit) => write(digit, writesNotes)),
    h('span', { class: 'soft', role: 'timer' }),
    div('message good stack'),
  ];
  const undo = button([icon('undo'), say('undo')], () => goTo(game.at - 1));
  const redo = button([icon('redo'), say('redo')], () => goTo(game.at + 1));
  const notes = button([icon('pencil'), say('notes')], toggleNotes);
  const tools = div(
    'tools',
    undo,
    redo,
    button([icon('erase'), say('erase')], () => write(0, false)),
    notes,
    button([icon('hint'), say('hint')], hints.next, { class: 'primary' }),
  );

  function draw() {
    const grid = filled(puzzle, now().entries);
    board.draw(puzzle, ...hints.scene());
    [...pad.children].forEach((key, at) =>
      key.classList.toggle('full', settings.highlights && grid.split(SYMBOLS[at + 1]).length > side),
    );
    pad.classList.toggle('pencil', writesNotes);
    pad.parentElement?.classList.toggle('is-hinting', !hints.coach.element.hidden);
    notes.setAttribute('aria-pressed', String(writesNotes));
    enable(undo, game.at > 0);
    enable(redo, game.at + 1 < game.history.length);
    time.textContent = settings.timer ? clock(game.seconds) : '';
    pad.hidden = isSolved();
    const wish = game.technique ? { technique: game.technique } : { size: side, level: game.level ?? 'easy' };
    fill(
      outcome,
      ...(isSolved()
        ? [
            h('strong', {}, say('sudoku-solved')),
            button(say('another-puzzle'), () => startNew(signal)(wish), { class: 'primary' }),
          ]
        : []),
    );
  }

  /** @param {number} at */
  function goTo(at) {
    game.at = Math.max(0, Math.min(at, game.history.length - 1));
    shelf.keep(game);
    hints.close();
    draw();
    if (isSolved()) (announce(say('sudoku-solved')), game.technique && achieve(game.technique));
    else if (!filled(puzzle, now().entries).includes('.')) toast(say('full-but-wrong'));
  }

  /** @param {import('./grid.js').Progress} progress */
  function move(progress) {
    record(game, progress);
    goTo(game.at);
  }

  /** @type {(digit: number, isNote: boolean) => void} */
  function write(digit, isNote) {
    const cells = board.selected.filter((index) => puzzle[index] === '.');
    if (cells.length === 0) return toast(say('choose-cell'));
    if (digit && (isNote || cells.length > 1)) {
      const open = cells.filter((index) => now().entries[index] === '.');
      const adds = open.some((index) => !(now().marks[index] & bit(digit)));
      move({
        ...now(),
        marks: now().marks.map((own, index) =>
          open.includes(index) ? (adds ? own | bit(digit) : own & ~bit(digit)) : own,
        ),
      });
    } else {
      move(cells.reduce((progress, index) => withEntry(progress, index, digit, settings.cleansNotes), now()));
    }
    if (!isSolved()) announce(board.focus.getAttribute('aria-label') ?? '');
  }

  function toggleNotes() {
    writesNotes = !writesNotes;
    draw();
  }

  /** Later moves can still be redone. A cell's notes are only wrong if all cells have notes. */
  function goBack() {
    const isRight = (/** @type {import('./grid.js').Progress} */ { entries, marks }) => {
      const open = [...filled(puzzle, entries)].flatMap((symbol, index) => (symbol === '.' ? [index] : []));
      const keepsTruth =
        open.some((index) => !marks[index]) ||
        open.every((index) => marks[index] & bit(SYMBOLS.indexOf(game.solution[index])));
      return (
        keepsTruth && [...entries].every((entry, index) => entry === '.' || entry === game.solution[index])
      );
    };
    const at = game.history.slice(0, game.at + 1).findLastIndex(isRight);
    toast(at === game.at ? say('all-right') : say('went-back', { count: game.at - at }));
    goTo(at);
  }

  onKeys(signal, (event) => {
    const [digit, key, isCommand] = [
      board.digitOf(event),
      event.key.toLowerCase(),
      event.ctrlKey || event.metaKey,
    ];
    // Windows reports Shift with a digit of the numeric pad as that key's arrow, without Shift.
    if (digit !== null)
      write(
        digit,
        writesNotes !==
          (event.shiftKey ||
            (event.code.startsWith('Numpad') && event.getModifierState('NumLock') && key.length > 1)),
      );
    else if (isCommand && ['z', 'y'].includes(key)) goTo(game.at + (key === 'z' && !event.shiftKey ? -1 : 1));
    else if (!isCommand && key === 'h') hints.next();
    else if (!isCommand && key === 'n') toggleNotes();
    else if (key === 'escape') (hints.close(), draw());
    else return board.step(event);
    return true;
  });
  const ticking = setInterval(() => {
    if (document.hidden || isSolved()) return;
    game.seconds += 1;
    if (settings.timer) time.textContent = clock(game.seconds);
  }, 1000);
  const keepTime = () => shelf.keep({ ...(shelf.find(puzzle) ?? game), seconds: game.seconds });
  signal.addEventListener('abort', () => (clearInterval(ticking), keepTime()));
  addEventListener('pagehide', keepTime, { signal });
  // Another tab may have moved in the same puzzle.
  addEventListener(
    'storage',
    () => (Object.assign(game, shelf.find(puzzle), { seconds: game.seconds }), draw()),
    { signal },
  );

  const plain = asLink(puzzle, untouched(puzzle));
  settle('/sudoku', plain);
  shelf.keep(game);
  draw();
  const title = [
    say('sudoku'),
    side !== 9 && `${side}×${side}`,
    game.level && `· ${say(game.level)}`,
    game.technique && `· ${say('practice')}`,
  ]
    .filter(Boolean)
    .join(' ');
  const more = div(
    'links',
    button(say('fill-notes'), () => move({ ...now(), marks: allMarks(filled(puzzle, now().entries)) })),
    button(say('back-to-correct'), goBack),
    button(say('show-steps'), () => go('/sudoku/steps', asLink(puzzle, now()))),
    button(say('restart'), () => move(untouched(puzzle))),
    button(say('share-puzzle'), () => copyLink(hashOf('/sudoku', plain))),
    button(say('share-position'), () => copyLink(hashOf('/sudoku', asLink(puzzle, now())))),
    link(say('enter-puzzle'), '#/sudoku/enter'),
    link(
      say('techniques'),
      game.technique ? hashOf('/sudoku/learn', { t: game.technique }) : '#/sudoku/learn',
    ),
  );
  const far = [newPuzzleForm(side, game.level, signal), more, settingsForm(draw)];
  return {
    title,
    body: [
      gameLayout(board.element, [h('h1', {}, title), time], [outcome, hints.coach.element, pad, tools], far),
    ],
  };
}
