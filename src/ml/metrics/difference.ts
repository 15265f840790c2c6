import { bootstrap } from '../../math/bootstrap.ts';
import { gather } from '../../math/vectors.ts';
import { Refusal } from '../../refusal.ts';
import type { Evaluation } from '../evaluate.ts';
import { estimate, type Estimate } from './estimate.ts';
import type { Figure } from './figure.ts';
import { byMeasure, overRepeats, reweigh, type Measure } from './reweigh.ts';

/** The first evaluation's figures less the second's. */
export interface Difference extends Record<Measure, Estimate> {
  /** How many cases only the one or only the other got right, in the first pass of each. */
  onlyFirstRight: number;
  onlySecondRight: number;
}

function subtract(first: Figure, second: Figure): Figure {
  if (first.value === null) return first;
  return second.value === null ? second : { value: first.value - second.value };
}

/** Whether both tested the same rows, with the same labels and units. */
export function canPair(first: Evaluation, second: Evaluation): boolean {
  const [a, b] = [first, second].map(({ classes, labels, units, passes }) => [
    classes,
    labels,
    units,
    passes[0].rows,
  ]);
  return a.every(
    (items, part) =>
      items.length === b[part].length && items.every((item, index) => item === b[part][index]),
  );
}

/** A paired percentile bootstrap: each draw of units is scored under both evaluations. */
export function pairedDifference(first: Evaluation, second: Evaluation, seed: number): Difference {
  if (!canPair(first, second)) {
    throw new Refusal(
      'These runs did not test the same cases with the same labels. Train both again to compare them.',
    );
  }
  const { rows } = first.passes[0];
  const weighers = [reweigh(first), reweigh(second)];
  const draws = bootstrap(gather(first.units, rows), seed, (weights) => {
    const [a, b] = weighers.map((weigh) => weigh(weights));
    return byMeasure((measure) => subtract(a[measure], b[measure]));
  });
  const onlyRight = (one: Evaluation, other: Evaluation) =>
    gather(first.labels, rows).filter(
      (label, position) =>
        one.passes[0].predicted[position] === label &&
        other.passes[0].predicted[position] !== label,
    ).length;
  return {
    ...byMeasure((measure) =>
      estimate(
        subtract(overRepeats(first.passes, measure), overRepeats(second.passes, measure)),
        draws.map((draw) => draw[measure]),
      ),
    ),
    onlyFirstRight: onlyRight(first, second),
    onlySecondRight: onlyRight(second, first),
  };
}
