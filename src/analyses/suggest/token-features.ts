/** What the sequence model sees of each token. Nothing here belongs to one language or subject. */
import type { Language } from '../../text/languages.ts';
import { abbreviationsIn, type Abbreviation } from './abbreviations.ts';
import { FEATURE_SLOTS, FIRST, INSIDE, LAST, ONLY, type Features } from './crf.ts';
import {
  evidenceOn,
  reliability,
  type Evidence,
  type Occurrence,
  type Wording,
} from './phrase-memory.ts';
import type { Reading, Stretch } from './reading.ts';
import { mix, traitsFor, type Traits } from './word-traits.ts';

const EDGE: Traits = { stem: 0, shape: 0, ending: 0, spelling: new Int32Array() };

/** A reading with what the whole text and the phrase memory say of each token. */
export interface Context {
  reading: Reading;
  traits: Traits[];
  abbreviations: Abbreviation[];
  /** The token's place in the longest known phrase over it, and that phrase's standing; or 0. */
  known: Int32Array;
  /** Further features of a few tokens. */
  extras: Map<number, number[]>;
}

export function placeIn({ from, to }: Stretch, token: number): number {
  if (to - from === 1) return ONLY;
  return token === from ? FIRST : token === to - 1 ? LAST : INSIDE;
}

/** 1 to 4, from mostly left untagged to always tagged. */
function standingOf(evidence: Evidence): number {
  const share = reliability(evidence);
  return share < 0.25 ? 1 : share < 0.55 ? 2 : share < 0.75 ? 3 : 4;
}

function markKnown(length: number, occurrences: Occurrence[], without?: Map<Wording, Evidence>) {
  const known = new Int32Array(length);
  const shortestFirst = occurrences.toSorted((a, b) => a.to - a.from - (b.to - b.from));
  for (const occurrence of shortestFirst) {
    const evidence = evidenceOn(occurrence.wordings, without);
    if (evidence.tagged + evidence.rejected === 0) continue;
    for (let token = occurrence.from; token < occurrence.to; token++)
      known[token] = standingOf(evidence) * 8 + placeIn(occurrence, token);
  }
  return known;
}

/** A short form is seen through its long form, and a long form shows where it begins and ends. */
function markAbbreviations({ abbreviations, traits, known, extras }: Context): void {
  const add = (token: number, ...features: number[]) =>
    extras.set(token, [...(extras.get(token) ?? []), ...features].slice(0, 20));
  for (const { longForm, uses } of abbreviations) {
    const last = longForm.to - 1;
    for (let token = longForm.from; token <= last; token++)
      add(token, mix(101, placeIn(longForm, token)));
    for (const use of uses) {
      for (let token = use.from; token < use.to; token++) {
        const place = mix(102, placeIn(use, token));
        add(
          token,
          place,
          mix(mix(place, 1), known[last]),
          mix(mix(place, 2), traits[last].stem),
          mix(mix(place, 3), traits[last].ending),
          mix(mix(place, 4), traits[longForm.from].stem),
        );
      }
    }
  }
}

/**
 * In training, `without` is the document's own evidence. Leaving it out makes known phrases look as
 * they will in a new text, so that the model does not learn to lean on them alone.
 */
export function contextOf(
  reading: Reading,
  language: Language,
  occurrences: Occurrence[],
  without?: Map<Wording, Evidence>,
): Context {
  const context: Context = {
    reading,
    traits: reading.words.map(traitsFor(language)),
    abbreviations: abbreviationsIn(reading),
    known: markKnown(reading.words.length, occurrences, without),
    extras: new Map(),
  };
  markAbbreviations(context);
  return context;
}

export const MOST_FEATURES = 100;
const slots = new Int32Array(200 * MOST_FEATURES);

export function featuresOf(context: Context, { from, to }: Stretch): Features {
  const { reading, traits, known, extras } = context;
  const { tokens } = reading;
  const at = (token: number) => (token >= from && token < to ? traits[token] : EDGE);
  const starts = new Int32Array(to - from + 1);
  let filled = 0;
  let kind = 0;
  const add = (value: number) => (slots[filled++] = mix(kind++, value) & (FEATURE_SLOTS - 1));
  for (let token = from; token < to; token++) {
    const [before, own, after] = [at(token - 1), traits[token], at(token + 1)];
    const joined =
      +(token > from && tokens[token - 1].end === tokens[token].start) +
      2 * +(token + 1 < to && tokens[token + 1].start === tokens[token].end);
    kind = 1;
    add(0);
    add(own.stem);
    add(own.shape);
    add(mix(joined, own.shape));
    add(before.stem);
    add(after.stem);
    add(at(token - 2).stem);
    add(at(token + 2).stem);
    add(mix(before.stem, own.stem));
    add(mix(own.stem, after.stem));
    add(before.ending);
    add(after.ending);
    add(mix(before.shape, own.shape));
    add(mix(own.shape, after.shape));
    add(mix(before.stem, own.shape));
    add(mix(own.shape, after.stem));
    add(known[token]);
    add(mix(known[token], own.shape));
    add(mix(known[token] & 7, token > from ? known[token - 1] & 7 : 0));
    add(mix(known[token] & 7, token + 1 < to ? known[token + 1] & 7 : 0));
    {
      add(mix(known[token] & 7, before.stem));
      add(mix(known[token] & 7, after.stem));
    }
    add(mix(token + 1 < to ? known[token + 1] & 7 : 0, own.ending));
    for (const part of own.spelling) slots[filled++] = part & (FEATURE_SLOTS - 1);
    for (const extra of extras.get(token) ?? []) slots[filled++] = extra & (FEATURE_SLOTS - 1);
    starts[token - from + 1] = filled;
  }
  return { starts, slots: slots.slice(0, filled) };
}
