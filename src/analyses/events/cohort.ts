/** From stays to patient-days: the rules of the cohort, each with a count of what it removed. */
import type { FlowStep } from '../../project/records/event-results.ts';
import type { CohortRules } from '../../project/records/events.ts';
import { Refusal } from '../../refusal.ts';
import { DAY, timeOf } from '../../table/dates.ts';
import { counted } from '../../wording.ts';
import type { Stay } from './stays.ts';
import { earliest, HOUR, instantText, isDateOnly, latest } from './times.ts';

/** One prediction time. */
export interface PatientDay {
  patient: number;
  stay: Stay;
  time: number;
  /** 1 at the stay's first prediction time. */
  day: number;
  /** The first outcome within the look-ahead, as recorded; NaN for none. */
  outcome: number;
}

export interface CohortInputs {
  stays: Stay[];
  outcomes: number[][];
  end: number;
  /** Null when no table tells an age. */
  ageOf: ((stay: Stay) => number) | null;
}

/** Rules that are switched off are `false`. Each keeps what it returns true for. */
type Rule<Item> = false | [removes: string, keeps: (item: Item) => boolean];

function applyRules<Item extends { patient: number }>(
  all: Item[],
  [first, counts]: [string, FlowStep['counts']],
  rules: Rule<Item>[],
) {
  const step = (rule: string, items: Item[], removed: number | null): FlowStep => {
    const patients = new Set(items.map(({ patient }) => patient));
    return { rule, counts, removed, left: items.length, patients: patients.size };
  };
  const flow = [step(first, all, null)];
  let kept = all;
  for (const [rule, keeps] of rules.filter((one) => one !== false)) {
    const before = kept.length;
    kept = kept.filter(keeps);
    flow.push(step(rule, kept, before - kept.length));
  }
  return { kept, flow };
}

function firstPrediction({ admitted }: Stay, { predictionTime }: CohortRules): number {
  const offset = timeOf(`1970-01-01T${predictionTime}`);
  return Math.ceil((latest(admitted) - offset) / DAY) * DAY + offset;
}

/** Times at which the patient is certainly in: from the admission up to, but not at, the discharge. */
function dayCount(stay: Stay, rules: CohortRules, end: number): number {
  const until = Math.min(stay.discharged, end + 1);
  return Math.max(0, Math.ceil((until - firstPrediction(stay, rules)) / DAY));
}

function stayRules(
  { stays, outcomes, end, ageOf }: CohortInputs,
  rules: CohortRules,
): Rule<Stay>[] {
  const { from, to, leastAge, washoutDays, predictionTime } = rules;
  const checksAge = ageOf !== null && leastAge > 0;
  return [
    from !== null && [`Admitted before ${from}`, ({ admitted }) => admitted >= timeOf(from)],
    to !== null && [`Admitted after ${to}`, ({ admitted }) => admitted < timeOf(to) + DAY],
    stays.some(({ admitted }) => admitted > end) && [
      'Admitted after the end of the data',
      ({ admitted }) => admitted <= end,
    ],
    checksAge && ['Age not known', (stay) => !Number.isNaN(ageOf(stay))],
    checksAge && [`Under ${leastAge} at admission`, (stay) => ageOf(stay) >= leastAge],
    washoutDays > 0 && [
      `Outcome in the ${counted(washoutDays, 'day')} before admission`,
      ({ patient, admitted }) =>
        !outcomes[patient].some(
          (time) => latest(time) < admitted && latest(time) >= admitted - washoutDays * DAY,
        ),
    ],
    [`Never in at ${predictionTime}`, (stay) => dayCount(stay, rules, end) > 0],
  ];
}

/** Beyond this the days would not fit in a page's memory. */
const MOST_DAYS = 2_000_000;

/** The labelled days, and the latest day of each open stay, whose label is not known yet. */
export function buildCohort(inputs: CohortInputs, rules: CohortRules) {
  const { outcomes, end } = inputs;
  const { firstOutcomeOnly, mostDays, lookAheadHours, predictionTime } = rules;
  const ahead = lookAheadHours * HOUR;
  const stays = applyRules(inputs.stays, ['Stays', 'stays'], stayRules(inputs, rules));

  const all: PatientDay[] = [];
  let pastLimit = 0;
  for (const stay of stays.kept) {
    const { patient } = stay;
    const count = dayCount(stay, rules, end);
    const within = Math.min(count, mostDays || Infinity);
    pastLimit += count - within;
    if (all.length + within > MOST_DAYS) throw tooManyDays();
    for (let day = 1, time = firstPrediction(stay, rules); day <= within; day++, time += DAY) {
      const isAhead = (at: number) => earliest(at) > time && latest(at) <= time + ahead;
      all.push({ patient, stay, time, day, outcome: outcomes[patient].find(isAhead) ?? NaN });
    }
  }

  const hadOutcome = ({ patient, admitted }: Stay, by: number) =>
    outcomes[patient].some((time) => latest(time) >= admitted && earliest(time) <= by);
  const isCertain = ({ stay, time, outcome }: PatientDay) =>
    !Number.isNaN(outcome) ||
    !outcomes[stay.patient].some((at) => latest(at) > time && earliest(at) <= time + ahead);
  const days = applyRules(
    all,
    [`Past day ${mostDays} of the stay`, 'days'],
    [
      firstOutcomeOnly && [
        'At or after the stay’s first outcome',
        ({ stay, time }) => !hadOutcome(stay, time),
      ],
      [`Look-ahead passes the end of the data, ${instantText(end)}`, (d) => d.time + ahead <= end],
      outcomes.some((times) => times.some(isDateOnly)) && [
        'An outcome with no time of day may lie inside or outside the look-ahead',
        isCertain,
      ],
    ],
  );
  // Days past the limit are counted without being made.
  const [limited, ...later] = days.flow;
  const rule = `Patient-days, one at ${predictionTime} each day`;
  const flow = [
    ...stays.flow,
    { ...limited, rule, left: all.length + pastLimit },
    ...(mostDays > 0 ? [{ ...limited, removed: pastLimit }] : []),
    ...later,
  ];
  const current = all.filter(
    ({ stay, time }) =>
      stay.discharged > end &&
      time + Math.min(DAY, ahead) > end &&
      !(firstOutcomeOnly && hadOutcome(stay, end)),
  );
  return { labelled: days.kept, current, flow };
}

function tooManyDays(): Refusal {
  return new Refusal(
    `These stays hold over ${counted(MOST_DAYS, 'patient-day')}. Narrow the dates or lower the stay limit.`,
  );
}
