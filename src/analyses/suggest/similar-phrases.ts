/** Phrases that resemble each other, for the codebook. Results are positions in the list given. */
import type { Language } from '../../text/languages.ts';
import { PhraseMatcher } from '../../text/phrase-matcher.ts';
import { foldPhrase, tokenise } from '../../text/tokens.ts';
import { wordKeysFor } from '../../text/word-keys.ts';

interface Pair {
  first: number;
  second: number;
  similarity: number;
}

const NEIGHBOURS = 6;
/** A feature leads to at most this many earlier phrases, which keeps the work linear. */
const MOST_SHARING = 40;
const LONGEST_COMPARED = 200;
const SHORTEST_WITH_SLIP = 8;

function wordsOf(phrase: string): string[] {
  const folded = foldPhrase(phrase.slice(0, LONGEST_COMPARED));
  return tokenise(folded).flatMap(({ start, end, isWord }) =>
    isWord ? folded.slice(start, end) : [],
  );
}

function featuresOf(phrase: string, language: Language): Set<string> {
  const features = new Set<string>();
  for (const word of wordsOf(phrase)) {
    for (const key of wordKeysFor(language)(word)) features.add(`=${key}`);
    const padded = ` ${word} `;
    for (let start = 0; start + 4 <= padded.length; start++)
      features.add(padded.slice(start, start + 4));
  }
  return features;
}

/** Each phrase with its nearest earlier ones, by the cosine of IDF-weighted stems and runs of letters. */
function nearestPairs(phrases: readonly string[], order: number[], language: Language): Pair[] {
  const holders = new Map<string, { phrases: number[]; count: number }>();
  const vectors = phrases.map((phrase) =>
    Array.from(featuresOf(phrase, language), (feature) => {
      if (!holders.has(feature)) holders.set(feature, { phrases: [], count: 0 });
      const holder = holders.get(feature)!;
      holder.count++;
      return holder;
    }),
  );
  const squaredWeight = ({ count }: { count: number }) => Math.log(1 + phrases.length / count) ** 2;
  const norms = vectors.map((vector) =>
    Math.sqrt(vector.reduce((total, holder) => total + squaredWeight(holder), 0)),
  );
  const products = new Float64Array(phrases.length);
  return order.flatMap((second) => {
    const met: number[] = [];
    for (const holder of vectors[second]) {
      const weight = squaredWeight(holder);
      for (const first of holder.phrases) {
        if (products[first] === 0) met.push(first);
        products[first] += weight / norms[first];
      }
      if (holder.phrases.push(second) > MOST_SHARING) holder.phrases.shift();
    }
    const pairs = largest(met, products).map((first) => ({
      first,
      second,
      similarity: products[first] / norms[second],
    }));
    for (const first of met) products[first] = 0;
    return pairs;
  });
}

function largest(positions: number[], values: Float64Array): number[] {
  const best: number[] = [];
  for (const position of positions) {
    if (best.length === NEIGHBOURS && values[position] <= values[best[NEIGHBOURS - 1]]) continue;
    best.push(position);
    best.sort((a, b) => values[b] - values[a]).splice(NEIGHBOURS);
  }
  return best;
}

/** Joins the phrases of each link, in turn, into clusters. What was joined earlier stays side by side. */
function cluster(order: number[], links: Omit<Pair, 'similarity'>[]): number[][] {
  const clusterOf = order.map((_, position) => [position]);
  for (const { first, second } of links) {
    const [larger, smaller] = [clusterOf[first], clusterOf[second]].sort(
      (a, b) => b.length - a.length,
    );
    if (larger === smaller) continue;
    for (const position of smaller) {
      larger.push(position);
      clusterOf[position] = larger;
    }
  }
  return [...new Set(order.map((position) => clusterOf[position]))];
}

function alphabetically(phrases: readonly string[], language: Language): number[] {
  const { compare } = new Intl.Collator(language);
  return [...phrases.keys()].sort((a, b) => compare(phrases[a], phrases[b]));
}

/** Every position once, with similar phrases together: the leaves of a single-linkage tree. */
export function orderBySimilarity(phrases: readonly string[], language: Language): number[] {
  const order = alphabetically(phrases, language);
  const pairs = nearestPairs(phrases, order, language).sort((a, b) => b.similarity - a.similarity);
  return cluster(order, pairs).flat();
}

/** Forms that two phrases share when they differ in word order, in spacing or by one slip of typing. */
function looseForms(phrase: string): string[] {
  const words = wordsOf(phrase);
  if (words.length === 0 || phrase.length > LONGEST_COMPARED) return [];
  const forms = [words.join(''), words.toSorted().join(' ')];
  words.forEach((word, index) => {
    if (word.length < SHORTEST_WITH_SLIP || /\p{N}/u.test(word)) return;
    // The first two letters are left alone: they tell "typical" from "atypical".
    for (let place = 2; place < word.length; place++)
      forms.push(words.with(index, word.slice(0, place) + word.slice(place + 1)).join(''));
  });
  // Numbers must agree as written: 2.5 is not 25.
  const numbers = phrase.match(/\d+(?:[.,]\d+)*/g) ?? [];
  return forms.map((form) => `${form}|${numbers.join(' ')}`);
}

/** Sets of two or more phrases that differ only in inflection, word order, spacing or a slip in a long word. */
export function nearDuplicates(phrases: readonly string[], language: Language): number[][] {
  const matcher = new PhraseMatcher<number>(language);
  const holderOf = new Map<string, number>();
  const links = phrases.flatMap((phrase, second) => {
    const earlier = matcher.lookUp(phrase);
    if (earlier.length === 0) matcher.add(phrase, second);
    for (const form of looseForms(phrase)) {
      if (holderOf.has(form)) earlier.push(holderOf.get(form)!);
      else holderOf.set(form, second);
    }
    return earlier.map((first) => ({ first, second }));
  });
  return cluster([...phrases.keys()], links).filter(({ length }) => length > 1);
}
