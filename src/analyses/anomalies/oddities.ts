/** What is odd about one claim against its peers, in plain words. */
import { percent, quoted } from '../../wording.ts';
import { valueAt, type Feature } from './feature.ts';
import { departure, TAILS, type Profile } from './peers.ts';

/** A category's value, or a missing one, is worth a mention when fewer peers than this have it. */
const RARE = 0.02;
const MOST_ODDITIES = 6;
/** What is true of all a member's or provider's claims says less about this one. */
const SHARED_WEIGHT = 0.5;

export interface Oddity {
  /** `Paid: 57,000`. */
  fact: string;
  /** `99% of its peers have 12,000 or less.` */
  against: string;
}

export interface ProfiledFeature extends Feature {
  /** One for each group of peers. */
  profiles: Profile[];
}

const MOST_DECIMALS = 12;

/** Two decimals, or as many as it takes to tell the value from the limit that it passes. */
function toldApart(value: number, limit: number, decimals = 2): string[] {
  const texts = [value, limit].map((number) =>
    (number || 0).toLocaleString('en', { maximumFractionDigits: decimals }).replace('-', '−'),
  );
  const isPlain = Math.abs(value - limit) >= 10 ** -decimals;
  return isPlain || decimals === MOST_DECIMALS ? texts : toldApart(value, limit, decimals + 1);
}

interface Finding {
  strength: number;
  words: () => [value: string, against: string];
}

function rarity(share: number, value: () => string): Finding | undefined {
  if (share >= RARE) return undefined;
  const few = share < 0.001 ? 'under 0.1%' : percent(share, 1);
  return {
    strength: -Math.log(Math.max(share, 0.001)),
    words: () => [value(), `That is so for ${few} of its peers.`],
  };
}

function findingOf({ column }: Feature, value: number, profile: Profile): Finding | undefined {
  if (profile.type === 'absent') return undefined;
  if (Number.isNaN(value)) return rarity(profile.missing, () => 'missing');
  if (profile.type === 'category') {
    const { levels } = column as { levels: string[] };
    return rarity(profile.shares.get(value) ?? 0, () => quoted(levels[value]));
  }
  const isHigh = value > profile.median;
  const [limits, opposite] = isHigh ? [profile.highs, profile.lows] : [profile.lows, profile.highs];
  const tail = limits.findIndex((limit) => (isHigh ? value > limit : value < limit));
  if (tail < 0) return undefined;
  const side = limits[tail] === opposite[tail] ? '' : isHigh ? ' or less' : ' or more';
  return {
    strength: Math.abs(departure(value, profile)) / (tail + 1),
    words() {
      const [own, limit] = toldApart(value, limits[tail]);
      return [own, `${TAILS[tail]}% of its peers have ${limit}${side}.`];
    },
  };
}

/** The oddest first. Empty when no single value stands out. */
export function odditiesOf(
  features: ProfiledFeature[],
  claim: number,
  group: number,
  most = MOST_ODDITIES,
): Oddity[] {
  const findings = features.flatMap((feature) => {
    const finding = findingOf(feature, valueAt(feature, claim), feature.profiles[group]);
    if (!finding) return [];
    const strength = finding.strength * (feature.isShared ? SHARED_WEIGHT : 1);
    return { ...finding, name: feature.name, strength };
  });
  return findings
    .sort((a, b) => b.strength - a.strength)
    .slice(0, most)
    .map(({ name, words }) => {
      const [value, against] = words();
      return { fact: `${name}: ${value}`, against };
    });
}
