export const LANGUAGES = {
  en: 'English',
  fi: 'Finnish',
  sv: 'Swedish',
  da: 'Danish',
  fr: 'French',
  es: 'Spanish',
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];
