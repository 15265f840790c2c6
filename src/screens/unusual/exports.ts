import type { Joined, Result } from '../../analyses/anomalies/overview.ts';
import { auditSections } from '../../analyses/anomalies/report.ts';
import { reportHtml } from '../../analyses/report/report.ts';
import { Refusal } from '../../refusal.ts';
import { exportFile, exportTable } from '../../state/export.ts';
import { ask, useStatus } from '../../state/project.ts';
import { chartSvg } from '../../ui/charts/chart-image.tsx';
import { compareMethods } from './work.ts';

const CLAIMS_IN_REPORT = 25;

export function exportScores(): void {
  exportTable({
    title: 'Export the scores and marks',
    holds: 'each claim’s id, member id, score and mark, and the odd values of flagged claims',
    name: 'unusual-claims',
    table: () => ask('unusualScoreTable'),
  });
}

export function exportReport(stamp: string, joined: Joined, result: Result): void {
  async function make(withClaims: boolean): Promise<string> {
    const { name, synthetic } = useStatus.getState().project!;
    const trials = await compareMethods(stamp);
    if (!trials) throw new Refusal('The methods were not compared. Export the report again.');
    const top = withClaims ? await ask('unusualTopClaims', { most: CLAIMS_IN_REPORT }) : undefined;
    const sections = auditSections({ joined, result, trials, top });
    const day = new Date().toLocaleDateString('en-GB', { dateStyle: 'long' });
    const subtitle = `${name}. Ranked in Claimbench on ${day}.`;
    return reportHtml({ title: 'Unusual claims', subtitle, synthetic, sections }, chartSvg);
  }
  const format = (label: string, withClaims: boolean) => ({
    label,
    fileName: 'unusual-claims.html',
    limits: 'One file that opens and prints in any browser.',
    make: () => make(withClaims),
  });
  exportFile({
    title: 'Export the report',
    holds:
      'figures and the names of tables and features, and claims’ ids and values only if you choose so above',
    formats: [
      format('Without claims', false),
      format(`With the ${CLAIMS_IN_REPORT} highest-ranked claims and what is odd about them`, true),
    ],
  });
}
