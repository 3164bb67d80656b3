// Chooses which WebAssembly module to load first, and which build of it.

// This module's only function is `i32.const 0; i8x16.splat; i8x16.popcnt`. It validates only in a browser
// that has the final SIMD standard.
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98,
  11,
];

/**
 * Picks the SIMD build of a module if there is one and the browser can run it.
 * @type {(variants: ModuleBuilds) => SiteFile}
 */
export const buildForBrowser = ({ plain, simd }) =>
  simd && WebAssembly.validate(new Uint8Array(SIMD_PROBE)) ? simd : plain;

/**
 * Guesses from the URL which module the first page needs.
 * @returns {SiteModuleName}
 */
export const firstModule = () =>
  /^#\/(lambada|nim|course)/.test(location.hash) ? 'lambada-and-nim' : 'sudoku';
