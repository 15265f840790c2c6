import { Refusal } from '../refusal.ts';
import { listed, quoted } from '../wording.ts';

export type SettingValue = number | string | boolean;
export type Settings = Record<string, SettingValue>;

interface Described<Value> {
  title: string;
  /** One line for the form. */
  help: string;
  default: Value;
  /** The values that tuning compares on inner folds. */
  search?: readonly Value[];
}

export type Setting =
  | (Described<number> & { type: 'integer' | 'number'; min: number; max: number })
  | (Described<string> & { type: 'choice'; choices: Record<string, string> })
  | (Described<boolean> & { type: 'switch' });

/** Declared settings drive the form, the search and the checks on a plan. */
export type Declared<Values> = Record<keyof Values, Setting>;

/** What a setting must be, or null when `value` is that. */
function brokenRule(setting: Setting, value: SettingValue): string | null {
  if (setting.type === 'switch') return typeof value === 'boolean' ? null : 'true or false';
  if (setting.type === 'choice') {
    const choices = Object.keys(setting.choices);
    return choices.includes(String(value)) ? null : `one of ${listed(choices, 20)}`;
  }
  const whole = setting.type === 'integer';
  const fits = typeof value === 'number' && value >= setting.min && value <= setting.max;
  if (fits && (!whole || Number.isInteger(value))) return null;
  return `a ${whole ? 'whole ' : ''}number from ${setting.min} to ${setting.max}`;
}

/** The given settings, checked, with defaults for the rest. */
export function resolveSettings<Values>(declared: Declared<Values>, given: Settings = {}): Values {
  const settings = new Map<string, Setting>(Object.entries(declared));
  const values: Settings = {};
  for (const [name, setting] of settings) values[name] = setting.default;
  for (const [name, value] of Object.entries(given)) {
    const setting = settings.get(name);
    if (!setting) {
      const known = listed([...settings.keys()]) || 'none';
      throw new Refusal(`There is no setting ${quoted(name)}. The settings here are: ${known}.`);
    }
    const rule = brokenRule(setting, value);
    if (rule) throw new Refusal(`${setting.title} must be ${rule}, not ${String(value)}.`);
    values[name] = value;
  }
  return values as Values;
}
