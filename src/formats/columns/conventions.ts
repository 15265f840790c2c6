/** Settles whether 03/04/2015 is in April and 1,234 is over a thousand, or asks. */
import { cellText } from './spellings.ts';
import type { Figures, Survey } from './survey.ts';

export const DECIMAL_MARKS = ['point', 'comma'] as const;
export const DATE_ORDERS = ['day-first', 'month-first'] as const;

export interface Conventions {
  decimal?: (typeof DECIMAL_MARKS)[number];
  dateOrder?: (typeof DATE_ORDERS)[number];
}

function provenBy(columns: readonly Figures[]): number | undefined {
  const [first, second] = [0, 1].map((at) => columns.some(({ proves }) => proves[at]));
  return first === second ? undefined : first ? 0 : 1;
}

/**
 * The position in `Readings` to use for a column's doubtful cells, or undefined when nothing
 * settles it. The column's own cells count most, then the user's answer, then what the format
 * implies, then the other columns. Dates with dots put the day first wherever they are written so.
 */
export function conventionOf(
  { spellings, figures }: Survey & { figures: Figures },
  others: readonly Survey[],
  answers: Conventions,
  hasDecimalPoint: boolean,
): number | undefined {
  const { type, doubtful, proves } = figures;
  if (doubtful === undefined) return 0;
  const proven = provenBy([figures]);
  if (proven !== undefined) return proven;
  if (type === 'date' && answers.dateOrder) return DATE_ORDERS.indexOf(answers.dateOrder);
  if (type === 'number' && answers.decimal) return DECIMAL_MARKS.indexOf(answers.decimal);
  if (proves[0]) return undefined;

  const example = cellText(spellings[doubtful]);
  if (type === 'date' && /^\s*\d+\./.test(example)) return 0;
  const elsewhere = provenBy(
    others.flatMap((other) => (other.figures?.type === type ? [other.figures] : [])),
  );
  return (
    elsewhere ?? (type === 'number' && hasDecimalPoint && example.includes('.') ? 0 : undefined)
  );
}
