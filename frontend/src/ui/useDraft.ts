import { useState } from 'react';
import { ApiError, fieldError } from '../api/errors';

/** How to read a field's text, and what to say when `parse` gives null. */
export interface Reader<T> {
  parse: (text: string) => T | null;
  help: string;
}

/** Reads a draft's fields, and notes what is wrong with them. */
export interface Reading<Key> {
  /** Null for an empty field. */
  optional: <T>(key: Key, reader: Reader<T>) => T | null;
  refuse: (key: Key, message: string) => void;
}

/** The text of a form whose fields are named as the API names them, so a refusal finds its field. */
export function useDraft<Texts extends Record<keyof Texts, string>>(
  initial: Texts,
  refusal: unknown,
) {
  type Key = keyof Texts & string;
  const [start] = useState(initial);
  const [texts, setTexts] = useState(initial);
  const [problems, setProblems] = useState<Partial<Record<Key, string>>>({});

  function set(changes: Partial<Texts>) {
    setTexts((now) => ({ ...now, ...changes }));
    const cleared = Object.fromEntries(Object.keys(changes).map((key) => [key, undefined]));
    setProblems((now) => ({ ...now, ...cleared }));
  }

  function error(key: Key) {
    const refused = fieldError(refusal, key);
    return problems[key] ?? (refused && `This ${refused}.`);
  }

  const refusedFields = refusal instanceof ApiError ? Object.keys(refusal.fields) : [];

  return {
    texts,
    set,
    error,
    /** The refusal, unless its fields show all of it. */
    otherError:
      refusedFields.length > 0 && refusedFields.every((key) => key in texts) ? null : refusal,

    field: <K extends Key>(key: K) => ({
      value: texts[key],
      onValue: (value: Texts[K]) => set({ [key]: value } as unknown as Partial<Texts>),
      error: error(key),
    }),

    /** What `build` makes of the fields, or null if any can't be read. */
    read<T>(build: (reading: Reading<Key>) => T): T | null {
      const found: Partial<Record<Key, string>> = {};
      const values = build({
        optional(key, { parse, help }) {
          const text = texts[key].trim();
          const value = text ? parse(text) : null;
          if (text && value === null) found[key] = help;
          return value;
        },
        refuse(key, message) {
          found[key] ??= message;
        },
      });
      setProblems(found);
      return Object.keys(found).length === 0 ? values : null;
    },

    /** Leaves out what wasn't edited, so that a value rounded for display isn't saved back. */
    edited<T extends object>(values: T): Partial<T> {
      const kept = ([key]: [string, unknown]) =>
        !(key in start) || texts[key as Key] !== start[key as Key];
      return Object.fromEntries(Object.entries(values).filter(kept)) as Partial<T>;
    },
  };
}

export type Draft<Texts extends Record<keyof Texts, string>> = ReturnType<typeof useDraft<Texts>>;
