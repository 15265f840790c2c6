import { buildUnusualAudit } from '../../analyses/anomalies/audit.ts';
import { markClaim, unmarkClaim } from '../../analyses/anomalies/marks.ts';
import {
  unusualOverview,
  unusualScoreTable,
  unusualTopClaims,
} from '../../analyses/anomalies/overview.ts';
import { orderByScore } from '../../analyses/anomalies/queue.ts';
import {
  holdUnusualRanking,
  sortUnusualAgain,
  unusualBlock,
  unusualLesson,
  unusualPrepared,
} from '../../analyses/anomalies/ranked.ts';
import { fitBaseline } from '../../analyses/anomalies/ranking/baseline.ts';
import { learn } from '../../analyses/anomalies/ranking/learn.ts';
import { scoreRows } from '../../analyses/anomalies/ranking/scorer.ts';
import { comparison, sensitivity } from '../../analyses/anomalies/ranking/views.ts';
import { saveUnusualSetup } from '../../analyses/anomalies/setup.ts';
import { findUnusualClaim, unusualPage } from '../../analyses/anomalies/worklist.ts';

export const commands = { markClaim, saveUnusualSetup, unmarkClaim };

export const queries = {
  buildUnusualAudit,
  findUnusualClaim,
  holdUnusualRanking,
  sortUnusualAgain,
  unusualBlock,
  unusualLesson,
  unusualOverview,
  unusualPage,
  unusualPrepared,
  unusualScoreTable,
  unusualTopClaims,
};

export const jobs = {
  unusualBaseline: fitBaseline,
  unusualComparison: comparison,
  unusualLearn: learn,
  unusualOrder: orderByScore,
  unusualScores: scoreRows,
  unusualSensitivity: sensitivity,
};
