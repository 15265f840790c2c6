import type { SparseMatrix } from '../../math/matrix.ts';
import { mahalanobis } from './mahalanobis.ts';
import { angled, jaccard, squared, summed, walked, type Ruler } from './rulers.ts';

/** Replaces values by their mean ranks within the row, less the rank of 0, so that zeros stay zeros. */
function ranked(matrix: SparseMatrix): SparseMatrix {
  const { rows, columns, starts, values } = matrix;
  const ranks = new Float64Array(values.length);
  for (let row = 0; row < rows; row++) {
    const [start, end] = [starts[row], starts[row + 1]];
    const unstored = columns - (end - start);
    // A mean rank is, but for a constant, half of the values below less the values above.
    const rankOf = (value: number) => {
      let lead = unstored * Math.sign(value);
      for (let entry = start; entry < end; entry++) lead += Math.sign(value - values[entry]);
      return lead / 2;
    };
    const ofZero = rankOf(0);
    for (let entry = start; entry < end; entry++) ranks[entry] = rankOf(values[entry]) - ofZero;
  }
  return { ...matrix, values: ranks };
}

export const DISTANCES: Record<string, { title: string; ruler: Ruler }> = {
  euclidean: { title: 'Euclidean', ruler: squared },
  manhattan: { title: 'Manhattan', ruler: summed('gap') },
  chebyshev: { title: 'Chebyshev', ruler: walked('largest') },
  'minkowski-3': { title: 'Minkowski 3', ruler: summed('cube') },
  'minkowski-35': { title: 'Minkowski 35', ruler: walked('power-35') },
  mahalanobis: { title: 'Mahalanobis', ruler: mahalanobis },
  cosine: { title: 'cosine', ruler: angled(false) },
  correlation: { title: 'correlation', ruler: angled(true) },
  spearman: {
    title: 'Spearman',
    ruler: (cases, queries) => angled(true)(ranked(cases), ranked(queries)),
  },
  jaccard: { title: 'Jaccard', ruler: jaccard },
  hamming: { title: 'Hamming', ruler: summed('unequal') },
  'chi-squared': { title: 'chi-squared', ruler: summed('chi-squared') },
};
