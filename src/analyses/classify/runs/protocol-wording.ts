import type { Plan } from '../../../ml/plan.ts';
import { cellText } from '../../report/result-table.ts';
import { planTitle } from '../plans.ts';
import type { ProtocolComparison, ProtocolFigures } from '../protocol.ts';
import { validationTitle } from './result-wording.ts';

export const PROTOCOL_INTRODUCTION =
  'As far as its text shows, the published study of psychiatric compensation claims balanced its classes with SMOTE first and cross-validated afterwards. That lets synthetic relatives of each tested case into training. Claimbench balances inside each fold and scores only real cases. Each line here is a random forest of 100 trees with SMOTE; the third is trained on labels that mean nothing, so whatever it gains over guessing comes from the order alone.';

export function protocolSentence({
  ours,
  published,
  publishedOnShuffled,
}: ProtocolComparison): string {
  const text = ({ balancedAccuracy }: ProtocolFigures) => cellText(balancedAccuracy, 'share');
  const guessing = cellText(ours.balancedAccuracy.baseline, 'share');
  return `Balanced accuracy on real, unseen cases is ${text(ours)}. The published order makes that ${text(published)}, and gives ${text(publishedOnShuffled)} even on shuffled labels, where guessing gives ${guessing}.`;
}

/** `plan` is that of our own order. */
export function protocolMethod(plan: Plan): string {
  return `${planTitle(plan)}; ${validationTitle(plan.splitter).toLowerCase()}; seed ${plan.seed}. The published order’s figures are not results: they cannot be ranked or kept, and their intervals treat synthetic rows as cases.`;
}
