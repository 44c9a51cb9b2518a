import type { ImportReport, TableKind } from '../../../api/importing';

type Field = ImportReport['fields'][number];

interface Kind {
  noun: string;
  plural: string;
  columns: string;
  /** The fields that it has its own word for. */
  fields: Partial<Record<Field, string>>;
}

export const KINDS: Record<TableKind, Kind> = {
  'seed-lots': {
    noun: 'seed lot',
    plural: 'seed lots',
    columns: 'It needs a column of crops. Variety, vendor, year, quantity and cost are read too.',
    fields: { amount: 'Quantity' },
  },
  plantings: {
    noun: 'planting',
    plural: 'plantings',
    columns:
      'It needs columns for the crop and the date. Beds that it names are added to the plan.',
    fields: { date: 'Planted on' },
  },
  harvests: {
    noun: 'harvest',
    plural: 'harvests',
    columns: 'It needs columns for the crop, the date, and a weight or a count.',
    fields: { date: 'Picked on', amount: 'Weight' },
  },
};

const FIELDS: Record<Field, string> = {
  plant: 'Crop',
  variety: 'Variety',
  bed: 'Bed',
  date: 'Date',
  sownOn: 'Sown indoors on',
  removedOn: 'Cleared on',
  count: 'Count',
  spacing: 'Spacing',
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
  KINDS[kind].fields[field] ?? FIELDS[field];
