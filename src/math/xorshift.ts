/**
 * Marsaglia's 32-bit xorshift, for loops too hot for a `Random`: its state is one small integer, which
 * stays in a register. The state must not be 0.
 */
export function xorshift(state: number): number {
  state ^= state << 13;
  state ^= state >>> 17;
  return state ^ (state << 5);
}
