import { useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import {
  type ImportOptions,
  type ImportReport,
  importTable,
  type TableKind,
} from '../../api/importing';

type QuestionKey = ImportReport['questions'][number]['key'];

/** Dry runs of one file, each with the corrections and answers given so far. */
export function useImportPreview(kind: TableKind, file: File, gardenId: number | undefined) {
  const [sheet, setSheet] = useState<string>();
  const [fields, setFields] = useState<string[]>();
  const [answers, setAnswers] = useState<Partial<Record<QuestionKey, string>>>({});
  // The answers are the server's own options.
  const options = { gardenId, sheet, columns: fields?.join(), ...answers } as ImportOptions;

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
    sheet: sheet ?? report?.sheet ?? '',

    onAnswer: (key: QuestionKey, value: string) => setAnswers({ ...answers, [key]: value }),
    /** Only notes come from several columns: any other field leaves the column that had it. */
    onMap(column: number, field: string) {
      const taken = field === 'notes' ? '' : field;
      setFields(mapping.map((had, index) => (index === column ? field : had === taken ? '' : had)));
    },
    onSheet(name: string) {
      setSheet(name);
      setFields(undefined);
      setAnswers({});
    },
  };
}

export type ImportPreview = ReturnType<typeof useImportPreview>;
