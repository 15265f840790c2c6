/**
 * The demo's cases. Everything here is synthetic and model-labelled: the statements are composed
 * from model-written passages and describe no real person or institution. Only the class sizes and
 * the number of accepted claims follow the study. Cases share passages, so a classifier's accuracy
 * on them is evidence of nothing.
 */
import { type Random, seededRandom, shuffle } from '../../math/random.ts';
import { DAY } from '../../table/dates.ts';
import type { DecisionKey, InjuryKey } from '../starter/label-sets.ts';
import { pick } from './markup.ts';
import { secondComplaintsFor } from './second-complaints.ts';
import { drawStatement, type Statement } from './statement.ts';
import type { Storyline } from './storyline.ts';
import { DIAGNOSIS_STORYLINES } from './storylines/diagnosis.ts';
import { INCIDENT_STORYLINES } from './storylines/incident.ts';
import { MEDICATION_STORYLINES } from './storylines/medication.ts';
import { OTHER_CARE_STORYLINES } from './storylines/other-care.ts';
import { PSYCHOSIS_STORYLINES } from './storylines/psychosis.ts';
import { SUICIDE_STORYLINES } from './storylines/suicide.ts';

export interface DemoCase extends Statement {
  /** Such as `C-0001`, in order of date. */
  name: string;
  /** An ISO day. */
  date: string;
  labels: { injury?: InjuryKey; decision?: DecisionKey };
}

interface InjuryClass extends Record<DecisionKey, number> {
  injury: InjuryKey;
  storylines: readonly Storyline[];
}

interface Outline {
  storyline: Storyline;
  injury: InjuryKey;
  decision: DecisionKey;
  isMixed: boolean;
}

const CLASSES: readonly InjuryClass[] = [
  { injury: 'psychosis', storylines: PSYCHOSIS_STORYLINES, accepted: 5, declined: 79 },
  { injury: 'suicide', storylines: SUICIDE_STORYLINES, accepted: 5, declined: 33 },
  { injury: 'diagnosis', storylines: DIAGNOSIS_STORYLINES, accepted: 7, declined: 33 },
  { injury: 'medication', storylines: MEDICATION_STORYLINES, accepted: 10, declined: 77 },
  { injury: 'otherCare', storylines: OTHER_CARE_STORYLINES, accepted: 3, declined: 29 },
  { injury: 'incident', storylines: INCIDENT_STORYLINES, accepted: 6, declined: 21 },
];

const SEED = 1;
const UNTAGGED_CASES = 24;
const FEWEST_TAGS = 3;
const MOST_TAGS = 15;
/** The share of statements that also raise a complaint of another class's kind. */
const MIXED = 0.4;

/** The storyline narrowed to each combination of background, allegation and course. */
function variants(storyline: Storyline): Storyline[] {
  return storyline.background.flatMap((background) =>
    storyline.allegation.flatMap((allegation) =>
      storyline.course.map((course) => ({
        ...storyline,
        background: [background],
        allegation: [allegation],
        course: [course],
      })),
    ),
  );
}

/** Each class's cases dealt evenly over the storylines that can end in the decision, then over their variants. */
function outlines(random: Random): Outline[] {
  return CLASSES.flatMap((injuryClass) =>
    (['accepted', 'declined'] as const).flatMap((decision) => {
      const fitting = shuffle(
        injuryClass.storylines.filter((storyline) => storyline[decision]),
        random,
      ).map((storyline) => shuffle(variants(storyline), random));
      const dealt = (index: number) => {
        const tellings = fitting[index % fitting.length];
        return tellings[Math.floor(index / fitting.length) % tellings.length];
      };
      const count = injuryClass[decision];
      return shuffle(
        Array.from({ length: count }, (_, index) => dealt(index)),
        random,
      ).map((storyline, index) => ({
        storyline,
        injury: injuryClass.injury,
        decision,
        isMixed: Math.round((index + 1) * MIXED) > Math.round(index * MIXED),
      }));
    }),
  );
}

/** Draws again while a statement has fewer or more phrases than any case in the study. */
function tell({ storyline, injury, decision, isMixed }: Outline, random: Random): Statement {
  const second = isMixed ? pick(secondComplaintsFor(storyline, injury), random) : undefined;
  for (;;) {
    const statement = drawStatement(storyline, decision, second, random);
    const { length } = statement.tags;
    if (length >= FEWEST_TAGS && length <= MOST_TAGS) return statement;
  }
}

function sortedDays(count: number, first: string, last: string, random: Random): string[] {
  const start = Date.parse(first);
  const days = (Date.parse(last) - start) / DAY + 1;
  return Array.from({ length: count }, () =>
    new Date(start + random.below(days) * DAY).toISOString().slice(0, 10),
  ).toSorted();
}

/** 308 tagged and labelled cases, then 24 with neither tags nor labels. The same on every call. */
export function demoCases(): DemoCase[] {
  const random = seededRandom(SEED);
  const tagged = shuffle(outlines(random), random).map((outline) => ({
    ...tell(outline, random),
    labels: { injury: outline.injury, decision: outline.decision },
  }));
  const untagged = shuffle(outlines(random), random)
    .slice(0, UNTAGGED_CASES)
    .map((outline) => ({ ...tell(outline, random), tags: [], labels: {} }));
  const dates = [
    ...sortedDays(tagged.length, '2018-01-01', '2022-11-30', random),
    ...sortedDays(untagged.length, '2022-12-01', '2022-12-31', random),
  ];
  return [...tagged, ...untagged].map((unnamed, index) => ({
    name: `C-${String(index + 1).padStart(4, '0')}`,
    date: dates[index],
    ...unnamed,
  }));
}
