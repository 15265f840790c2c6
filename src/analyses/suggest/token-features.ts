/** What the sequence model sees of each token. Nothing here belongs to one subject. */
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
import { LONGEST_SENTENCE, type Reading, type Stretch } from './reading.ts';
import { mix, traitsFor, type Traits } from './word-traits.ts';

const PLACES = 8;
const MOST_EXTRAS = 15;
const MOST_FEATURES = 100;
const OTHER_USES = 6;
const EDGE: Traits = {
  stem: 0,
  shape: 0,
  ending: 0,
  role: 3,
  isCoined: false,
  spelling: new Int32Array(),
};

/** A reading with what the whole text and the phrase memory say of each token. */
export interface Context {
  reading: Reading;
  traits: Traits[];
  abbreviations: Abbreviation[];
  /** The token's place in the longest known phrase over it, and that phrase's standing; or 0. */
  known: Int32Array;
  /** The tokens of each stem. */
  uses: Map<number, number[]>;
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
      known[token] = standingOf(evidence) * PLACES + placeIn(occurrence, token);
  }
  return known;
}

/** A short form is seen through its long form, and a long form shows where it begins and ends. */
function markAbbreviations({ abbreviations, traits, known, extras }: Context): void {
  const mark = (token: number, ...features: number[]) =>
    extras.set(token, [...(extras.get(token) ?? []), ...features].slice(0, MOST_EXTRAS));
  for (const { longForm, uses } of abbreviations) {
    const last = longForm.to - 1;
    for (let token = longForm.from; token <= last; token++)
      mark(token, mix(101, placeIn(longForm, token)));
    for (const use of uses) {
      for (let token = use.from; token < use.to; token++) {
        const place = mix(102, placeIn(use, token));
        mark(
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
  const traits = reading.words.map(traitsFor(language));
  const uses = new Map<number, number[]>();
  traits.forEach(({ stem }, token) => uses.get(stem)?.push(token) ?? uses.set(stem, [token]));
  const context: Context = {
    reading,
    traits,
    uses,
    abbreviations: abbreviationsIn(reading),
    known: markKnown(reading.words.length, occurrences, without),
    extras: new Map(),
  };
  markAbbreviations(context);
  return context;
}

/** Collects hashed features; each is told apart from the others by its `kind`. */
const slots = new Int32Array(LONGEST_SENTENCE * MOST_FEATURES);
let filled = 0;

function add(kind: number, first: number, second = 0): void {
  slots[filled++] = mix(mix(kind, first), second) & (FEATURE_SLOTS - 1);
}

function addNeighbours(
  far: Traits,
  before: Traits,
  own: Traits,
  after: Traits,
  beyond: Traits,
): void {
  add(1, own.stem);
  add(2, own.shape);
  add(3, own.role);
  add(4, before.stem);
  add(5, after.stem);
  add(6, far.stem);
  add(7, beyond.stem);
  add(8, before.ending);
  add(9, after.ending);
  add(10, before.stem, own.stem);
  add(11, own.stem, after.stem);
  add(12, before.shape, own.shape);
  add(13, own.shape, after.shape);
  add(14, before.stem, own.shape);
  add(15, own.shape, after.stem);
  add(16, before.role * 4 + after.role, own.role);
}

function addKnown(
  known: Int32Array,
  token: number,
  before: Traits,
  own: Traits,
  after: Traits,
): void {
  const place = known[token] % PLACES;
  const nextPlace = after === EDGE ? 0 : known[token + 1] % PLACES;
  add(20, known[token]);
  add(21, known[token], own.shape);
  add(22, place, before === EDGE ? 0 : known[token - 1] % PLACES);
  add(23, place, nextPlace);
  add(24, place, before.role);
  add(25, place, after.role);
  add(26, nextPlace, own.role * 4 + before.role);
}

/** How much the text is about this word, and the company that a coined word keeps elsewhere in it. */
function addOtherUses({ reading, traits, uses }: Context, token: number): void {
  const { stem, shape, isCoined } = traits[token];
  const tokens = uses.get(stem)!;
  const frequency = Math.min(3, 31 - Math.clz32(tokens.length));
  add(30, shape, frequency * 2 + Number(tokens[0] < reading.sentences[0].to));
  if (!isCoined) return;
  for (const other of tokens.slice(0, OTHER_USES)) {
    if (other === token) continue;
    add(31, (traits[other - 1] ?? EDGE).stem);
    add(32, (traits[other + 1] ?? EDGE).stem);
  }
}

function addHashes(hashes: ArrayLike<number>): void {
  for (let index = 0; index < hashes.length; index++)
    slots[filled++] = hashes[index] & (FEATURE_SLOTS - 1);
}

export function featuresOf(context: Context, { from, to }: Stretch): Features {
  const { reading, traits, known, extras } = context;
  const at = (token: number) => (token >= from && token < to ? traits[token] : EDGE);
  const adjoins = (token: number) =>
    Number(
      token > from && token < to && reading.tokens[token - 1].end === reading.tokens[token].start,
    );
  const starts = new Int32Array(to - from + 1);
  filled = 0;
  for (let token = from; token < to; token++) {
    const own = traits[token];
    add(40, 0);
    add(41, own.shape, adjoins(token) + 2 * adjoins(token + 1));
    addNeighbours(at(token - 2), at(token - 1), own, at(token + 1), at(token + 2));
    addKnown(known, token, at(token - 1), own, at(token + 1));
    addOtherUses(context, token);
    addHashes(own.spelling);
    if (extras.has(token)) addHashes(extras.get(token)!);
    starts[token - from + 1] = filled;
  }
  return { starts, slots: slots.slice(0, filled) };
}
