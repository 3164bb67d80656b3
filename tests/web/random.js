// Gives the tests repeatable random numbers.

/** Returns a function that draws a whole number below its argument, using Park and Miller's generator. */
export function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}
