import type { Random } from '../../math/random.ts';
import type { DecisionKey } from '../starter/label-sets.ts';
import {
  ASSESSMENT_LEADS,
  CONCLUSIONS,
  DEMANDS,
  DEMANDS_AFTER_DEATH,
  HISTORIES,
  NEGATIVE_FINDINGS,
  OPENINGS,
  SIDE_COMPLAINTS,
} from './common-passages.ts';
import { chooseWordings, type DemoTag, extractTags, fillSlots, pick } from './markup.ts';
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

/** Three paragraphs: background and allegation, the course of care, the expert's assessment. */
function drawTemplate(storyline: Storyline, decision: DecisionKey, random: Random): string {
  const history = sometimes(0.55, HISTORIES, random) ?? '';
  const subjects = JSON.stringify(storyline) + history;
  const findings = NEGATIVE_FINDINGS.filter(({ subject }) => !subjects.includes(subject));
  const side = sometimes(0.3, SIDE_COMPLAINTS, random);
  const paragraphs = [
    [
      pick(OPENINGS, random),
      pick(storyline.background, random),
      history,
      pick(storyline.allegation, random),
      side?.complaint,
      sometimes(0.25, storyline.fatal ? DEMANDS_AFTER_DEATH : DEMANDS, random),
    ],
    [pick(storyline.course, random), sometimes(0.35, findings, random)?.passage],
    [
      pick(ASSESSMENT_LEADS, random) + pick(storyline[decision] ?? [], random),
      side?.answer,
      pick(CONCLUSIONS[decision], random),
    ],
  ];
  return paragraphs.map((passages) => passages.filter(Boolean).join(' ')).join('\n\n');
}

/** One telling of a storyline, for a patient drawn at random. */
export function drawStatement(
  storyline: Storyline,
  decision: DecisionKey,
  random: Random,
): Statement {
  const [youngest, oldest] = storyline.ages;
  const age = youngest + random.below(oldest - youngest + 1);
  const sex = random.float() < 0.5 ? 'Female' : 'Male';
  const template = chooseWordings(drawTemplate(storyline, decision, random), random);
  const marked = fillSlots(template, drawSlots(storyline, sex, age, random));
  return { ...extractTags(marked), age, sex, setting: storyline.setting };
}
