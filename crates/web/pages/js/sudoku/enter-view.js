// Draws the page on which a Sudoku is typed in or pasted. The board always shows the layer that the keys act on.

import { button, div, setEnabled, field, fill, form, gameLayout, h, icon, link, select } from '../dom.js';
import { fileInput } from '../files.js';
import { picturePicker } from '../photo/picker.js';
import { Warnings } from '../warnings.js';
import { say } from '../words.js';
import { Board } from './board.js';
import { CheckPanel } from './check-panel.js';
import { rulesCard } from './figure.js';
import { sideOf } from './grid.js';
import { LAYERS, figureIn, layerNamed } from './layers.js';
import { sideSelect } from './options.js';
import { hasWholeRegions, regionGrid } from './rule-edits.js';
import { RuleTools } from './rule-tools.js';

/**
 * @typedef {object} Actions
 * @property {(digit: number) => void} write
 * @property {() => void} erase
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {() => void} clearLayer
 * @property {(side: number) => void} startNew
 * @property {(layer: import('./layers.js').Layer) => void} switchLayer
 * @property {(source: string | File) => void} read
 * @property {(edit: (puzzle: string) => string) => void} change
 * @property {(edit: (puzzle: string, cells: number[]) => string) => void} changeSelected
 * @property {() => void} check
 * @property {() => void} select
 * @property {() => void} redraw
 */

/**
 * @typedef {object} Scene
 * @property {import('../draft.js').Draft} draft
 * @property {import('./grid.js').Progress} progress
 * @property {import('./layers.js').Layer} layer
 * @property {import('./figure.js').Figure} figure
 * @property {import('./cell.js').Emphasis} emphasis
 */

export class EnterView {
  #actions;
  #undo = button([icon('undo'), say('undo')], () => this.#actions.undo());
  #redo = button([icon('redo'), say('redo')], () => this.#actions.redo());
  #blank = button([icon('next'), say('blank')], () => this.#actions.write(0));
  #size = sideSelect(9);
  #layer = select(
    LAYERS.map(({ id }) => [id, say(`layer-${id}`)]),
    'digits',
  );
  #help = h('p', { class: 'soft' });
  #rulesSlot = h('div');
  #boardSlot = h('div');
  #zoomSlot = h('span');
  #fromPhoto = link(say('from-photo'), '#/sudoku/photo', 'button compact');
  #keys = h('div');
  warnings = new Warnings();
  result = new CheckPanel(() => this.#actions.redraw());

  /**
   * @param {number} side
   * @param {Actions} actions
   */
  constructor(side, actions) {
    this.#actions = actions;
    this.#size.setAttribute('aria-label', say('size'));
    this.#layer.setAttribute('aria-label', say('layer'));
    this.#size.addEventListener('change', () => actions.startNew(Number(this.#size.value)));
    this.#layer.addEventListener('change', () => actions.switchLayer(layerNamed(this.#layer.value)));
    this.board = this.#newBoard(side);
    this.ruleTools = new RuleTools(actions);
  }

  page() {
    const title = say('enter-puzzle');
    const controls = [
      this.warnings.element,
      this.result.element,
      div('layer-and-size', this.#layer, this.#size),
      this.#tools(),
      this.#keys,
      this.ruleTools.keys,
    ];
    const extras = [
      this.#help,
      this.ruleTools.switches,
      this.#rulesSlot,
      button(say('new-grid'), () => this.#actions.startNew(this.board.side)),
      div('card', picturePicker()),
      div('card', this.#pasteForm()),
    ];
    this.#fromPhoto.prepend(icon('camera'));
    const heading = [h('h1', { class: 'long-title' }, title), this.#zoomSlot, this.#fromPhoto];
    return { title, body: [gameLayout(this.#boardSlot, heading, controls, extras)] };
  }

  /** @param {Scene} scene */
  draw({ draft, progress, layer, figure, emphasis }) {
    const puzzle = draft.current;
    if (this.board.side !== sideOf(puzzle)) this.board = this.#newBoard(sideOf(puzzle));
    const { board } = this;
    board.isMultiSelect = !!layer.isMultiSelect;
    board.element.dataset.layer = layer.id;
    board.setFigure(figureIn(layer, puzzle, figure));
    // Until the regions are whole, nobody can say which digits clash.
    const isBare = layer.id === 'regions' || !hasWholeRegions(puzzle);
    board.draw(
      layer.id === 'regions' ? regionGrid(puzzle) : puzzle,
      layer.id === 'regions' ? undefined : progress,
      isBare ? { ...emphasis, isBare } : emphasis,
    );
    this.#layer.value = layer.id;
    this.#help.textContent = say(`layer-${layer.id}-help`);
    this.#keys.hidden = !layer.typed;
    this.ruleTools.draw(puzzle, layer, board.selected);
    fill(this.#rulesSlot, rulesCard(figure));
    setEnabled(this.#undo, draft.canUndo);
    setEnabled(this.#redo, draft.canRedo);
    setEnabled(this.#blank, !!layer.typed);
  }

  /** @param {number} side */
  #newBoard(side) {
    const board = new Board(side, () => this.#actions.select());
    this.#size.value = String(side);
    fill(this.#boardSlot, board.element);
    fill(this.#zoomSlot, board.zoomButton);
    // A phone's heading has room for one button, and large grids are not read from pictures.
    this.#fromPhoto.hidden = !!board.zoomButton;
    this.#zoomSlot.hidden = !board.zoomButton;
    fill(
      this.#keys,
      board.pad((digit) => this.#actions.write(digit)),
    );
    return board;
  }

  #tools() {
    const actions = this.#actions;
    return div(
      'tools crowded',
      this.#undo,
      this.#redo,
      this.#blank,
      button([icon('erase'), say('erase')], () => actions.erase()),
      button([icon('restart'), say('clear')], () => actions.clearLayer()),
      button([icon('play'), say('check-and-play')], () => actions.check(), { class: 'primary' }),
    );
  }

  #pasteForm() {
    const text = h('textarea', { rows: 4, required: true, spellcheck: 'false' });
    return form(
      () => this.#actions.read(text.value),
      field(say('paste-here'), text),
      h('button', {}, say('read-text')),
      field(
        say('or-file'),
        fileInput(([file]) => this.#actions.read(file)),
      ),
    );
  }
}
