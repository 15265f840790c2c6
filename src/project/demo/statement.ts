import type { Random } from '../../math/random.ts';
import type { DecisionKey } from '../starter/label-sets.ts';
import {
  ASSESSMENT_LEADS,
  CONCLUSIONS,
  DEMANDS,
  DEMANDS_AFTER_DEATH,
  HISTORIES,
  MAIN_COMPLAINT_LEADS,
  NEGATIVE_FINDINGS,
  OPENINGS,
  SIDE_COMPLAINTS,
} from './common-passages.ts';
import { chooseWordings, type DemoTag, extractTags, fillSlots, pick, thinTags } from './markup.ts';
import type { SecondComplaint } from './second-complaints.ts';
import type { Storyline } from './storyline.ts';

export interface Statement {
  text: string;
  age: number;
  sex: 'Female' | 'Male';
  setting: Storyline['setting'];
  tags: DemoTag[];
}

const PRONOUNS = {
  Female: { person: 'woman', he: 'she', his: 'her', him: 'her', himself: 'herself' },
  Male: { person: 'man', he: 'he', his: 'his', him: 'him', himself: 'himself' },
};

/** The share of a storyline's phrases that a busy reader tags when there is a second complaint too. */
const SPARSE_TAGGING = 0.6;

const CLAIM_VERBS = ['alleges', 'states', 'maintains', 'considers', 'complains'];

function drawSlots(storyline: Storyline, sex: Statement['sex'], age: number, random: Random) {
  const claimant = storyline.fatal ? 'the family' : pick(['the patient', 'the claimant'], random);
  const slots = new Map(
    Object.entries({
      ...PRONOUNS[sex],
      age: String(age),
      claimant,
      claims: `${claimant} ${pick(CLAIM_VERBS, random)}`,
    }),
  );
  for (const [name, values] of Object.entries(storyline.slots ?? {})) {
    slots.set(name, pick(values, random));
  }
  return slots;
}

function sometimes<Item>(chance: number, items: readonly Item[], random: Random): Item | undefined {
  return random.float() < chance ? pick(items, random) : undefined;
}

/**
 * Three paragraphs: background and allegation, the course of care, the expert's assessment. A second
 * complaint takes the place of the lesser grievances and findings.
 */
function drawParagraphs(
  storyline: Storyline,
  decision: DecisionKey,
  hasSecond: boolean,
  random: Random,
): string[] {
  const history = sometimes(0.55, HISTORIES, random) ?? '';
  const subjects = JSON.stringify(storyline) + history;
  const findings = NEGATIVE_FINDINGS.filter(({ subject }) => !subjects.includes(subject));
  const side = sometimes(hasSecond ? 0 : 0.3, SIDE_COMPLAINTS, random);
  const lead = pick(hasSecond ? MAIN_COMPLAINT_LEADS : ASSESSMENT_LEADS, random);
  const paragraphs = [
    [
      pick(OPENINGS, random),
      pick(storyline.background, random),
      history,
      pick(storyline.allegation, random),
      side?.complaint,
      sometimes(0.25, storyline.fatal ? DEMANDS_AFTER_DEATH : DEMANDS, random),
    ],
    [pick(storyline.course, random), sometimes(hasSecond ? 0 : 0.35, findings, random)?.passage],
    [
      lead + pick(storyline[decision] ?? [], random),
      side?.answer,
      pick(CONCLUSIONS[decision], random),
    ],
  ];
  return paragraphs.map((passages) => passages.filter(Boolean).join(' '));
}

/** One telling of a storyline, for a patient drawn at random. */
export function drawStatement(
  storyline: Storyline,
  decision: DecisionKey,
  second: SecondComplaint | undefined,
  random: Random,
): Statement {
  const [youngest, oldest] = storyline.ages;
  const age = youngest + random.below(oldest - youngest + 1);
  const sex = random.float() < 0.5 ? 'Female' : 'Male';
  const slots = drawSlots(storyline, sex, age, random);
  const worded = (template: string) => fillSlots(chooseWordings(template, random), slots);
  let paragraphs = drawParagraphs(storyline, decision, second !== undefined, random).map(worded);
  if (second) {
    const [claim, course, assessment] = paragraphs.map((paragraph) =>
      thinTags(paragraph, SPARSE_TAGGING, random),
    );
    paragraphs = [
      claim,
      `${course} ${worded(second.complaint)}`,
      `${assessment} ${worded(second.answer)}`,
    ];
  }
  const marked = paragraphs.join('\n\n');
  return { ...extractTags(marked), age, sex, setting: storyline.setting };
}
