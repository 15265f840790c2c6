/** What is true of all of one member's or provider's claims must not bring them all to the top. */
import { zeros, type DenseMatrix } from '../../../math/matrix.ts';

/** The columns that describe the claim alone. The others are folded into one, which is then scaled. */
export interface Folding {
  isOwn: boolean[];
  centre: number;
  spread: number;
}

/** What the detectors read: a claim's own columns, then how far out the shared ones lie together. */
export function folded(features: DenseMatrix, folding: Folding | null): DenseMatrix {
  if (!folding) return features;
  const { isOwn, centre, spread } = folding;
  const { rows, columns, values } = features;
  const narrow = zeros(rows, isOwn.filter(Boolean).length + 1);
  for (let row = 0, from = 0, to = 0; row < rows; row++) {
    let distance = 0;
    for (let column = 0; column < columns; column++, from++) {
      if (isOwn[column]) narrow.values[to++] = values[from];
      else distance += Math.abs(values[from]);
    }
    narrow.values[to++] = (Math.log1p(distance) - centre) / spread;
  }
  return narrow;
}
