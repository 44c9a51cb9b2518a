// The words for each kind of table that can be imported, and for the fields that its columns hold.
import type { ImportReport, TableKind } from '../../../api/importing';

type Field = ImportReport['fields'][number];

interface TableWords {
  noun: string;
  plural: string;
  /** Tells the user which columns the table needs. */
  columnsHint: string;
  /** The fields for which this kind of table has a word of its own. */
  fields: Partial<Record<Field, string>>;
}

export const TABLE_KINDS: Record<TableKind, TableWords> = {
  'seed-lots': {
    noun: 'seed lot',
    plural: 'seed lots',
    columnsHint:
      'It needs a column of crops. Variety, vendor, year, quantity and cost are read too.',
    fields: { amount: 'Quantity' },
  },
  plantings: {
    noun: 'planting',
    plural: 'plantings',
    columnsHint:
      'It needs columns for the crop and the date. Beds that it names are added to the plan.',
    fields: { date: 'Planted on' },
  },
  harvests: {
    noun: 'harvest',
    plural: 'harvests',
    columnsHint: 'It needs columns for the crop, the date, and a weight or a count.',
    fields: { date: 'Picked on', amount: 'Weight' },
  },
};

const FIELD_NAMES: Record<Field, string> = {
  plant: 'Crop',
  variety: 'Variety',
  bed: 'Bed',
  date: 'Date',
  sownOn: 'Sown indoors on',
  removedOn: 'Cleared on',
  count: 'Count',
  spacing: 'Spacing',
  start: 'Way to start',
  amount: 'Amount',
  ounces: 'Plus ounces',
  unit: 'Unit',
  seedsPerUnit: 'Seeds per unit',
  vendor: 'Vendor',
  link: 'Link',
  year: 'Year packed',
  cost: 'Cost',
  germination: 'Germination',
  notes: 'Notes',
  cropAmount: 'Harvest of this crop',
  dayAmount: 'Harvest on this day',
};

export const fieldName = (kind: TableKind, field: Field) =>
  TABLE_KINDS[kind].fields[field] ?? FIELD_NAMES[field];
