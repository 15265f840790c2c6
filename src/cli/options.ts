import { InvalidArgumentError, Option } from 'commander';
import { LANGUAGE_CODES } from '../text/languages.ts';

/** A parser for an option that takes a whole number. */
export function wholeNumberFrom(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function languageOption(): Option {
  return new Option('--language <code>', 'the language of the texts')
    .choices(LANGUAGE_CODES)
    .default('en');
}
