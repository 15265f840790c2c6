import { columnOf, type DenseMatrix } from '../../math/matrix.ts';

/** What follows from flagging every case whose probability is `cutOff` or more. */
export interface CurvePoint {
  /** Null at the start of a curve, where nothing is flagged. */
  cutOff: number | null;
  sensitivity: number;
  falsePositiveRate: number;
  /** At the start of a curve, that of the next point. */
  precision: number;
}

/** A thinned curve strays from the full one by less than this on each axis. */
const RESOLUTION = 1 / 250;

function isApart(a: CurvePoint, b: CurvePoint): boolean {
  return (
    b.sensitivity - a.sensitivity >= RESOLUTION ||
    b.falsePositiveRate - a.falsePositiveRate >= RESOLUTION ||
    Math.abs(b.precision - a.precision) >= RESOLUTION
  );
}

/** Keeps the last point before each visible move, so the corners of steps survive. */
function thin(points: CurvePoint[]): CurvePoint[] {
  let kept = points[0];
  return points.filter((point, index) => {
    if (index > 0 && index < points.length - 1 && !isApart(kept, points[index + 1])) return false;
    kept = point;
    return true;
  });
}

/**
 * One class against the rest, with a point for each distinct probability, thinned for drawing. The ROC
 * curve joins sensitivity against false-positive rate with straight lines; the precision-recall curve is
 * precision against sensitivity, in steps. Empty unless both the class and the rest have cases.
 */
export function classCurve(
  truth: Int32Array,
  probabilities: DenseMatrix,
  label: number,
): CurvePoint[] {
  const scores = columnOf(probabilities, label);
  const members = scores.filter((_, row) => truth[row] === label).sort();
  const others = scores.length - members.length;
  if (members.length === 0 || others === 0) return [];
  scores.sort();
  const points: CurvePoint[] = [];
  for (let flagged = 1, found = 0; flagged <= scores.length; flagged++) {
    const cutOff = scores[scores.length - flagged];
    if (flagged < scores.length && scores[scores.length - flagged - 1] === cutOff) continue;
    while (found < members.length && members[members.length - found - 1] >= cutOff) found++;
    points.push({
      cutOff,
      sensitivity: found / members.length,
      falsePositiveRate: (flagged - found) / others,
      precision: found / flagged,
    });
  }
  return thin([{ ...points[0], cutOff: null, sensitivity: 0, falsePositiveRate: 0 }, ...points]);
}
