/** The settings that a recipe's tuning may try, from the learner's declared `search` values. */
import { Refusal } from '../refusal.ts';
import { quoted } from '../wording.ts';
import { learners, partNamed } from './parts.ts';
import type { Recipe } from './plan.ts';
import type { Setting, Settings, SettingValue } from './settings.ts';

/** A range whose ends are this many times apart is searched on a log scale. */
const LOG_FROM = 10;

type Searched = Setting & { search: readonly SettingValue[] };

function searched({ learner }: Recipe, name: string): Searched {
  const { settings, title } = partNamed(learners, learner.name);
  if (settings[name]?.search) return settings[name] as Searched;
  throw new Refusal(`${title} cannot tune ${quoted(name)}. Take it out of the plan's tuning.`);
}

/** Every combination of the tuned settings' values. */
export function gridOf(recipe: Recipe): Settings[] {
  return recipe.tuning.reduce<Settings[]>(
    (candidates, name) =>
      candidates.flatMap((others) =>
        searched(recipe, name).search.map((value: SettingValue) => ({ ...others, [name]: value })),
      ),
    [{}],
  );
}

function valueAt({ type, search }: Searched, share: number): SettingValue {
  if (type === 'choice' || type === 'switch')
    return search[Math.min(Math.floor(share * search.length), search.length - 1)];
  const [low, high] = [Math.min(...search.map(Number)), Math.max(...search.map(Number))];
  const isLog = low > 0 && high >= LOG_FROM * low;
  const value = isLog ? low * (high / low) ** share : low + (high - low) * share;
  return type === 'integer' ? Math.round(value) : Number(value.toPrecision(3));
}

/** The settings at a point of the unit cube, whose sides run from each setting's least value to its greatest. */
export function settingsAt(recipe: Recipe, point: Float64Array): Settings {
  return Object.fromEntries(
    recipe.tuning.map((name, side) => [name, valueAt(searched(recipe, name), point[side])]),
  );
}
