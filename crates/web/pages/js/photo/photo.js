// Holds the picture that is being read. It is kept in memory only, so that Back from the game finds it again.

import { post } from '../api.js';
import { go } from '../route.js';
import { clockwise, cornersOf, middleSquare } from './geometry.js';
import { decodePicture } from './picture.js';
import { Reading } from './reading.js';

/** @typedef {import('./geometry.js').Point} Point */

export class Photo {
  #file;
  /** @type {import('./picture.js').Picture | null} */
  picture = null;
  /**
   * It has one for each grid, the likeliest first.
   * @type {Reading[]}
   */
  readings = [];
  chosenIndex = 0;
  /**
   * These are set while the player is placing the corners.
   * @type {Point[] | null}
   */
  corners = null;
  /**
   * This says why the last search found no grid, if it found none.
   * @type {'no-grid' | 'blurred' | 'no-grid-there' | null}
   */
  miss = null;

  /** @param {File} file */
  constructor(file) {
    this.#file = file;
  }

  /** @returns {Reading | undefined} */
  get reading() {
    return this.readings[this.chosenIndex];
  }

  /**
   * Looks for grids in the whole picture. If there is none, the player is to place the corners.
   * @param {AbortSignal} signal
   */
  async findGrids(signal) {
    this.picture ??= await decodePicture(this.#file);
    const grids = await post('/sudoku/scan', { puzzle: this.picture.base64 }, { signal });
    if (grids[0].status === 'not-found') {
      this.startPlacingCorners();
      this.miss = grids[0].reason === 'blurred' ? 'blurred' : 'no-grid';
    } else {
      this.readings = grids.map((grid) => new Reading(grid));
    }
  }

  /**
   * Reads the grid between the corners, in place of the chosen one.
   * @param {Point[]} corners
   * @param {AbortSignal} signal
   */
  async readWithin(corners, signal) {
    if (!this.picture) return;
    const request = { puzzle: this.picture.base64, corners: clockwise(corners) };
    const [grid] = await post('/sudoku/scan', request, { signal });
    if (grid.status === 'not-found') {
      this.miss = 'no-grid-there';
    } else {
      this.readings[this.chosenIndex] = new Reading(grid);
      this.stopPlacingCorners();
    }
  }

  startPlacingCorners() {
    if (this.reading) this.corners = cornersOf(this.reading.crossings);
    else if (this.picture) this.corners = middleSquare(this.picture.canvas);
  }

  stopPlacingCorners() {
    this.corners = null;
    this.miss = null;
  }

  chooseNextGrid() {
    this.chosenIndex = (this.chosenIndex + 1) % this.readings.length;
  }
}

/** @type {Photo | null} */
let latest = null;

export const latestPhoto = () => latest;

/**
 * Opens the page that reads a picture.
 * @param {File} file
 */
export function openPicture(file) {
  latest = new Photo(file);
  go('/sudoku/photo', { step: 'read' });
}
