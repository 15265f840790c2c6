import {
  linkedTableAccount,
  linkedTableList,
  linkedTablePage,
  linkedTableRows,
} from '../../analyses/link/table-views.ts';
import { describeLinkedTable, removeLinkedTable } from '../../project/commands/linked-tables.ts';

export const commands = { describeLinkedTable, removeLinkedTable };

export const queries = { linkedTableAccount, linkedTableList, linkedTablePage, linkedTableRows };

export const jobs = {};
