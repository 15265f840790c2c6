/** An account of what was out of the ordinary in an evaluation's folds. */
import { counted, listed, quoted } from '../wording.ts';
import type { HeldBack } from './calibration.ts';
import type { Outcomes } from './dataset.ts';
import type { Plan } from './plan.ts';
import type { Fold } from './splitters/fold.ts';

/** What one fold has to report. */
export interface FoldAccount {
  fold: Fold;
  heldBack?: HeldBack;
  /** By field, how many tested cases had a category that no training case had. */
  unseen: Map<string, number>;
  notes: string[];
}

function unseenNotes(accounts: FoldAccount[]): string[] {
  const totals = new Map<string, number>();
  for (const { unseen } of accounts.filter(({ fold }) => fold.repeat === 0)) {
    for (const [field, cases] of unseen) totals.set(field, (totals.get(field) ?? 0) + cases);
  }
  if (totals.size === 0) return [];
  const fields = Array.from(
    totals,
    ([field, cases]) => `${quoted(field)} (${counted(cases, 'case')})`,
  );
  return [
    `Some tested cases had a category that their model never saw in training: ${listed(fields)}. They were scored as being in none of the known categories.`,
  ];
}

function yearNotes({ classes, labels }: Outcomes, { fold: { name, test, train } }: FoldAccount) {
  const onlyClass = (rows: Int32Array) =>
    rows.every((row) => labels[row] === labels[rows[0]]) && quoted(classes[labels[rows[0]]]);
  const [tested, trained] = [onlyClass(test), onlyClass(train!)];
  return [
    tested &&
      `Every case of ${name} is ${tested}, so that year has no AUC and is left out of the mean AUC. Its cases count in all other figures.`,
    trained &&
      `Every training case before ${name} is ${trained}, so the model for that year could learn nothing. Start from a later year.`,
  ].filter((note) => note !== false);
}

export function foldNotes(
  { splitter }: Plan,
  outcomes: Outcomes,
  accounts: FoldAccount[],
): string[] {
  const isByYear = splitter.name === 'by-year';
  const notes = accounts.flatMap((account) => {
    const { fold, heldBack } = account;
    const model = isByYear ? `The model for ${fold.name}` : 'A model';
    return [
      ...(isByYear ? yearNotes(outcomes, account) : []),
      ...(heldBack && 'reason' in heldBack
        ? [`${model} learned from all its cases and was not calibrated. ${heldBack.reason}`]
        : []),
      ...account.notes,
    ];
  });
  return [...new Set(notes), ...unseenNotes(accounts)];
}
