import { useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import {
  type ImportOptions,
  type ImportReport,
  importTable,
  type TableKind,
} from '../../../api/importing';
import type { Corrections } from './corrections';
import { remapped } from './mapping';

type QuestionKey = ImportReport['questions'][number]['key'];

/** Dry runs of one file, each with the corrections and answers given so far. */
export function useImportPreview(kind: TableKind, file: File, gardenId: number | undefined) {
  const [sheet, setSheet] = useState<string>();
  const [fields, setFields] = useState<string[]>();
  const [answers, setAnswers] = useState<Partial<Record<QuestionKey, string>>>({});
  const [corrections, setCorrections] = useState<Corrections>({});
  const matches = Object.keys(corrections).length > 0 ? JSON.stringify(corrections) : undefined;
  // The answers are the server's own options.
  const options = {
    gardenId,
    sheet,
    columns: fields?.join(),
    matches,
    ...answers,
  } as ImportOptions;

  const dryRun = useQuery({
    queryKey: ['import-preview', useId(), options],
    queryFn: async ({ signal }) =>
      (await importTable(kind, file, { ...options, dryRun: true }, signal)).data,
    gcTime: 0,
    staleTime: Infinity,
    retry: false,
  });
  // A refused correction leaves the last preview up, to be corrected again.
  const [report, setReport] = useState<ImportReport>();
  if (dryRun.data && dryRun.data !== report) setReport(dryRun.data);

  const mapping = fields ?? report?.columns.map(({ field }) => field ?? '') ?? [];
  const questions = (report?.questions ?? []).map((question) => ({
    ...question,
    answer: answers[question.key] ?? question.answer,
  }));

  return {
    report,
    options,
    error: dryRun.error,
    reading: dryRun.isFetching,
    questions,
    unanswered: questions.filter(({ answer }) => answer === null).length,
    mapping,
    corrections,
    sheet: sheet ?? report?.sheet ?? '',

    onAnswer: (key: QuestionKey, value: string) => setAnswers({ ...answers, [key]: value }),
    onCorrect: setCorrections,
    onMap(column: number, field: string) {
      const next = remapped(mapping, column, field);
      setFields(next);
      // Names from other columns are other names.
      const movesNames = ['plant', 'variety'].some(
        (name) => mapping.indexOf(name) !== next.indexOf(name),
      );
      if (movesNames) setCorrections({});
    },
    onSheet(name: string) {
      setSheet(name);
      setFields(undefined);
      setAnswers({});
      setCorrections({});
    },
  };
}

export type ImportPreview = ReturnType<typeof useImportPreview>;
