type NumberArray = Int32Array | Uint16Array | Float64Array;

/** Untouched memory costs nothing, so every buffer gets at least this room. */
const LEAST_LENGTH = 2 ** 14;

/**
 * An object for `hold` to fill. Its class is its own, since V8 tracks replacement by class and would
 * otherwise count that of any look-alike object.
 */
export function holder<Arrays>(): Arrays {
  return new (class {})() as Arrays;
}

/**
 * Copies arrays into the like-named buffers of `held`, a module's constant, and replaces a buffer only
 * when it is too short. V8 compiles a buffer that was never replaced as a fixed address, which makes the
 * tree kernels two to three times faster than on arrays passed in. What lies past an array's length is
 * stale, and a kernel must finish with the buffers before it returns to its caller.
 */
export function hold<Arrays extends Record<keyof Arrays, NumberArray>>(
  held: Arrays,
  arrays: Arrays,
  leastLength = LEAST_LENGTH,
): void {
  for (const name in arrays) {
    const array = arrays[name];
    if (!(name in held) || held[name].length < array.length) {
      const Buffer = array.constructor as new (length: number) => typeof array;
      held[name] = new Buffer(Math.max(leastLength, 2 * array.length));
    }
    held[name].set(array);
  }
}
