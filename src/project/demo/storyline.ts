/**
 * One invented kind of claim, in the notation of markup.ts. A statement takes one passage from each
 * list, so any passages must fit together, and only the assessments may say whether care was sound.
 */
export interface Storyline {
  setting: 'Inpatient' | 'Outpatient' | 'Emergency' | 'Primary care';
  ages: readonly [youngest: number, oldest: number];
  /** The patient died, so the family makes the claim. */
  fatal?: true;
  /** Drawn once for a case, so that a drug or an injury stays the same throughout. */
  slots?: Readonly<Record<string, readonly string[]>>;
  background: readonly string[];
  allegation: readonly string[];
  course: readonly string[];
  declined: readonly string[];
  /** Absent where this kind of claim is always declined. */
  accepted?: readonly string[];
}
