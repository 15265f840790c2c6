/**
 * A gradient and a hessian in one number, so that one addition sums both. Each is rounded to whole steps
 * of about 2⁻²⁶ of its total over the rows: the hessian takes the low 27 bits and the gradient those above.
 * Sums are then exact, whatever their order, and so is a histogram found by subtraction.
 */

/** What the total of either is scaled to. The rest of 2²⁶ is room for rounding. */
export const STEPS = 0.9 * 2 ** 26;
export const GRADIENT_STEP = 2 ** 27;

// Adding and taking away a large number rounds to the precision that is left beside it.
const WHOLE = 1.5 * 2 ** 52;
const UPPER = WHOLE * GRADIENT_STEP;

export const gradientOf = (packed: number): number => packed + UPPER - UPPER;
export const hessianOf = (packed: number): number => packed - gradientOf(packed);
export const pack = (gradient: number, hessian: number): number =>
  gradientOf(gradient) + (hessian + WHOLE - WHOLE);
