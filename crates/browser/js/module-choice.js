// A module whose one function is `i32.const 0; i8x16.splat; i8x16.popcnt`, which only the final
// standard of SIMD has.
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98,
  11,
];

/**
 * The build of a module that suits this browser.
 * @type {(variants: ModuleBuilds) => SiteFile}
 */
export const buildForBrowser = ({ plain, simd }) =>
  simd && WebAssembly.validate(new Uint8Array(SIMD_PROBE)) ? simd : plain;

/** @returns {ModuleName} The one that the page in the address is likely to need. */
export const firstModule = () => (/^#\/(lambada|nim)/.test(location.hash) ? 'lambada-and-nim' : 'sudoku');
