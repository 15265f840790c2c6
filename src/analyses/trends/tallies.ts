/** Cases counted by period: in each class, with predicted kept apart from confirmed, in each group or with each code. */
import { deriveSeed } from '../../math/random.ts';
import { sum } from '../../math/vectors.ts';
import { confusionMatrix } from '../../ml/metrics/confusion.ts';
import { codeTitles, finishedCodes } from '../../project/codes.ts';
import { classesOf, orderedGroups } from '../../project/order.ts';
import { aboutOf, type Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import type { KeptModel } from '../../project/records/kept-models.ts';
import { keyOf } from '../../project/records/kind.ts';
import { isRead, settledClass, settledTags } from '../../project/settled.ts';
import { ClassesToday } from '../review/classes-today.ts';
import { heldOutAnswers } from '../review/held-out.ts';
import { correctionBy, type Correction, type Count } from './correction.ts';

/** What is known of one case. Numbers are positions among the series. */
export interface Finding {
  /** Null while nobody has labelled, or read, the case. */
  confirmed: number[] | null;
  predicted?: number;
  /** The prediction is of the kind that the held-out cases tested. */
  isTested?: boolean;
  /** It was labelled from a worklist, not at random. */
  isPicked?: boolean;
}

export interface Subject {
  series: { id: string; name: string }[];
  findingOf: (record: Case) => Finding;
  correction: Correction | null;
  unwatched?: number;
}

export function groupSubject(project: Project): Subject {
  const series = orderedGroups(project);
  const positions = new Map<string | null, number>(
    series.map(({ id }, position) => [id, position]),
  );
  const groupsOf = (record: Case) =>
    new Set(settledTags(project, record).flatMap(({ group }) => positions.get(group) ?? []));
  return {
    series,
    findingOf: (record) => ({ confirmed: isRead(project, record) ? [...groupsOf(record)] : null }),
    correction: null,
  };
}

/** Rare codes could show no signal, and each one watched makes a signal harder for the others. */
const MOST_CODES = 50;

/** The commonest confirmed codes, as `cut` writes them. `unwatched` counts the rest. */
export function codeSubject(project: Project, cut: (code: string) => string): Subject {
  const codesOf = (id: string) => {
    const codes = finishedCodes(project, id);
    return codes && [...new Set(codes.map(cut))];
  };
  const counts = new Map<string, number>();
  for (const { id } of project.codings.values())
    for (const code of codesOf(id) ?? []) counts.set(code, (counts.get(code) ?? 0) + 1);
  const watched = [...counts.keys()]
    .sort((a, b) => counts.get(b)! - counts.get(a)! || (a < b ? -1 : 1))
    .slice(0, MOST_CODES);
  const positions = new Map(watched.map((code, position) => [code, position]));
  return {
    series: watched.map((code) => ({
      // The browser's history keeps the id unencrypted, so it must not spell the code.
      id: deriveSeed(0, aboutOf(project).rater, code).toString(36),
      name: `${code} ${codeTitles(project).get(code) ?? ''}`.trim(),
    })),
    findingOf: ({ id }) => ({
      confirmed: codesOf(id)?.flatMap((code) => positions.get(code) ?? []) ?? null,
    }),
    correction: null,
    unwatched: counts.size - watched.length,
  };
}

function correctionOf(project: Project, model: KeptModel, today: ClassesToday): Correction | null {
  if (today.living < today.ids.length) return null;
  const { truth, predicted } = heldOutAnswers(project, model.id).answers;
  return correctionBy(confusionMatrix(truth, predicted, today.living));
}

export function classSubject(project: Project, set: string, model: KeptModel | undefined): Subject {
  const series = classesOf(project, set);
  const positions = new Map(series.map(({ id }, position) => [id, position]));
  const today = model && new ClassesToday(project, model);
  function findingOf({ id }: Case): Finding {
    const given = settledClass(project, id, set);
    const confirmed = typeof given === 'string' ? [positions.get(given)!] : null;
    const stored = model && project.predictions.get(keyOf(id, model.id));
    if (!today || !stored || stored.predicted === null) return { confirmed };
    const predicted = today.ofModel[stored.predicted];
    if (predicted >= today.living) return { confirmed };
    const isPicked = confirmed !== null && !project.blindCases.get(stored.id);
    return { confirmed, predicted, isTested: stored.remark === null, isPicked };
  }
  return { series, findingOf, correction: model ? correctionOf(project, model, today!) : null };
}

export interface Tally {
  cases: number;
  /** Cases with a confirmed answer, with a prediction alone, and with one that enters `counts`. */
  labelled: number;
  unconfirmed: number;
  corrected: number;
  picked: number;
  /** By series. */
  confirmed: number[];
  predicted: number[];
  /** What signals rest on: the confirmed cases, and any corrected predictions. */
  counts: Count[];
}

function countBy(findings: Finding[], size: number, read: (finding: Finding) => number[] | null) {
  const counts = Array<number>(size).fill(0);
  for (const finding of findings) for (const series of read(finding) ?? []) counts[series]++;
  return counts;
}

/**
 * People confirm the unsure cases first, so the rest are not the mix that the confusion matrix describes.
 * The correction is therefore applied to all of a period's predictions, confirmed or not, and the confirmed
 * ones then bound its result.
 */
export function tallyPeriod(
  findings: Finding[],
  size: number,
  correction: Correction | null,
): Tally {
  const confirmedIn = (some: Finding[]) => countBy(some, size, ({ confirmed }) => confirmed);
  const predictedIn = (some: Finding[]) => countBy(some, size, ({ predicted }) => [predicted!]);
  const confirmed = confirmedIn(findings);
  const unconfirmed = findings.filter((one) => !one.confirmed && one.predicted !== undefined);
  const tested = correction ? findings.filter(({ isTested }) => isTested) : [];
  const checked = confirmedIn(tested);
  const open = tested.length - sum(checked);
  const estimates = open > 0 ? correction!(predictedIn(tested)) : null;
  const picked = findings.filter(({ isPicked, isTested }) => isPicked && !(correction && isTested));
  return {
    cases: findings.length,
    labelled: findings.filter((finding) => finding.confirmed).length,
    unconfirmed: unconfirmed.length,
    corrected: open,
    picked: unconfirmed.length > open ? picked.length : 0,
    confirmed,
    predicted: predictedIn(unconfirmed),
    counts: confirmed.map((count, series) => {
      if (!estimates) return { value: count, noise: 0, drift: 0 };
      const { value, noise, drift } = estimates[series];
      // The estimate cannot be further out than there are open cases.
      const scale = Math.min(1, open / Math.sqrt(noise + drift ** 2));
      const added = Math.min(Math.max(value - checked[series], 0), open);
      return { value: count + added, noise: noise * scale ** 2, drift: drift * scale };
    }),
  };
}
