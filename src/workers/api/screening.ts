import { screeningOffer } from '../../analyses/screen/offer.ts';
import {
  auditFilterPreview,
  noteScreeningRunSeen,
  saveScreeningRun,
  screeningDraft,
  screeningOutlook,
  screeningPredictions,
  screeningRun,
  screeningWorkload,
} from '../../analyses/screen/project-runs.ts';
import { screeningJobs } from '../../analyses/screen/run.ts';
import {
  addAuditFilters,
  changeScreening,
  chooseScreeningOutcome,
  leaveOutOfScreening,
  removeAuditFilter,
  saveAuditFilter,
} from '../../analyses/screen/set-up.ts';
import {
  noteScreeningExported,
  screeningWorklist,
  screeningWorklistTable,
} from '../../analyses/screen/worklist.ts';

export const commands = {
  addAuditFilters,
  changeScreening,
  chooseScreeningOutcome,
  leaveOutOfScreening,
  noteScreeningExported,
  noteScreeningRunSeen,
  removeAuditFilter,
  saveAuditFilter,
  saveScreeningRun,
};

export const queries = {
  auditFilterPreview,
  screeningDraft,
  screeningOffer,
  screeningOutlook,
  screeningPredictions,
  screeningRun,
  screeningWorklist,
  screeningWorklistTable,
  screeningWorkload,
};

export const jobs = screeningJobs;
