/** How alike two raters' tags are, group by group. */
import { ratio } from '../../ml/metrics/figure.ts';
import { textOf } from '../../project/case-values.ts';
import { orderedCases, orderedGroups } from '../../project/order.ts';
import { derived } from '../../project/project.ts';
import type { Tag } from '../../project/records/tags.ts';
import { overlap, sameSpan } from '../../text/selection.ts';
import type { Span } from '../../text/tokens.ts';
import { numberUnits } from '../classify/units.ts';
import { cohensKappa } from './coefficients.ts';
import { estimates } from './estimate.ts';
import { tagsByReader } from './tag-differences.ts';

/** Characters that each rater, and both, tagged in one case. */
interface Coverage {
  row: number;
  first: number;
  second: number;
  both: number;
}

function covered(spans: Span[]): number {
  let total = 0;
  let reached = 0;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    total += Math.max(0, end - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return total;
}

/** Cohen's kappa with every character as an item, tagged or not. */
function characterKappa(coverages: Coverage[], weights: Int32Array, characters: number) {
  let [first, second, both] = [0, 0, 0];
  for (const coverage of coverages) {
    const weight = weights[coverage.row];
    first += weight * coverage.first;
    second += weight * coverage.second;
    both += weight * coverage.both;
  }
  const patterns = [
    { answers: [1, 1], cases: both },
    { answers: [1, 0], cases: first - both },
    { answers: [0, 1], cases: second - both },
    { answers: [0, 0], cases: characters - first - second + both },
  ];
  return cohensKappa()(patterns, 2);
}

function compare(cases: [Tag[], Tag[]][]) {
  const matched = (isMatch: (a: Tag, b: Tag) => boolean) => {
    const found = (own: Tag[], others: Tag[]) =>
      own.filter((tag) => others.some((other) => isMatch(tag, other))).length;
    return cases.reduce(
      (sum, [first, second]) => sum + found(first, second) + found(second, first),
      0,
    );
  };
  const tags = [0, 1].map((rater) => cases.reduce((sum, pair) => sum + pair[rater].length, 0));
  const share = (isMatch: (a: Tag, b: Tag) => boolean) =>
    ratio(matched(isMatch), tags[0] + tags[1], 'Neither rater used it.');
  const coverages = cases.flatMap(([ofFirst, ofSecond], row): Coverage[] => {
    const [first, second] = [covered(ofFirst), covered(ofSecond)];
    return first + second > 0
      ? [{ row, first, second, both: first + second - covered([...ofFirst, ...ofSecond]) }]
      : [];
  });
  return { tags, exact: share(sameSpan), overlapping: share(overlap), coverages };
}

/** Over the cases that both have read. The first row takes all tags together, whatever their groups. */
export const spanAgreement = derived(
  ['tags', 'readings', 'groups', 'cases'],
  (project, { raters }: { raters: [string, string] }) => {
    const shared = orderedCases(project).flatMap((record) => {
      const byReader = tagsByReader(project, record);
      const [first, second] = raters.map((rater) => byReader.get(rater));
      return first && second
        ? [{ record, first, second, length: textOf(project, record).length }]
        : [];
    });
    const rows = [{ id: 'all', name: 'Any group' }, ...orderedGroups(project)]
      .map(({ id, name }) => {
        const isIn = ({ group }: Tag) => id === 'all' || group === id;
        return {
          id,
          name,
          ...compare(shared.map(({ first, second }) => [first.filter(isIn), second.filter(isIn)])),
        };
      })
      .filter(({ coverages }) => coverages.length > 0);
    const kappas = estimates(numberUnits(shared.map(({ record }) => record.unit)), (weights) => {
      const characters = shared.reduce((sum, { length }, row) => sum + weights[row] * length, 0);
      return rows.map(({ coverages }) => characterKappa(coverages, weights, characters));
    });
    return {
      cases: shared.length,
      groups: rows.map(({ id, name, tags, exact, overlapping }, index) => ({
        id,
        name,
        tags,
        exact,
        overlapping,
        kappa: kappas[index],
      })),
    };
  },
);
