import type { Baseline } from './baseline.ts';
import type { RankingSettings, Reviewed, Trial } from './types.ts';

export function sensitivity(
  _baseline: Baseline,
  _reviewed: Reviewed,
  _settings: RankingSettings,
): Trial[] {
  return [];
}

export function comparison(
  _baseline: Baseline,
  _reviewed: Reviewed,
  _settings: RankingSettings,
): Trial[] {
  return [];
}
