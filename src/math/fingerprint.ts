/** In a browser, an outer variable that holds 32 bits is allocated anew at each write. These are not. */
const lanes = new Int32Array(2);

function mix(word: number): void {
  const low = Math.imul(lanes[0] ^ word, 0x85ebca6b);
  const high = Math.imul(lanes[1] ^ word, 0xc2b2ae35);
  lanes[0] = low ^ (low >>> 13);
  lanes[1] = high ^ (high >>> 16);
}

function read(value: unknown): void {
  if (value instanceof Int32Array) {
    value.forEach(mix);
    mix(value.length);
  } else if (value instanceof Float64Array) {
    // NaN has many bit patterns, and saving may swap one for another.
    read(new Int32Array(value.map((number) => (Number.isNaN(number) ? Infinity : number)).buffer));
  } else if (typeof value === 'object' && value !== null) {
    const parts = Array.isArray(value) ? value : Object.values(value);
    parts.forEach(read);
    mix(parts.length);
  } else {
    const text = String(value);
    for (let at = 0; at < text.length; at++) mix(text.charCodeAt(at));
    mix(~text.length);
  }
}

/**
 * A 64-bit digest of plain data and typed arrays, in two multiplicative lanes. It tells whether data has
 * changed, and is no defence against someone who wants a collision. An object's keys are not read.
 */
export function fingerprint(data: unknown): string {
  lanes[0] = 0x811c9dc5;
  lanes[1] = 0x9e3779b9;
  read(data);
  return [lanes[1], lanes[0]].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}
