// The harvests that match the page's filters: their sum, charts by crop, month, bed and year, and
// the list. Choosing a bar in a chart filters by it.
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { useState } from 'react';
import { type HarvestFilter, harvestTotalsQuery } from '../../../api/harvests';
import type { HarvestSearch } from '../../../model/addresses/search';
import { useGarden } from '../../../model/garden/useGarden';
import { formatWeight, formatYield } from '../../../model/measure/weights';
import { usePlants } from '../../../model/plants/usePlants';
import { Button } from '../../../ui/Button';
import { EmptyState } from '../../../ui/EmptyState';
import { Loading } from '../../../ui/Loading';
import { Chips } from '../../../ui/listControls';
import { ErrorNotice } from '../../../ui/Notice';
import { counted } from '../../../ui/words';
import { BarChart, ColumnChart } from './charts';
import { HarvestList } from './HarvestList';
import { barsByMonth, barsByYear, barsLargestFirst, type Measure } from './series';

const MEASURES = { grams: 'By weight', count: 'By count' };

interface Props {
  filter: HarvestFilter;
  search: HarvestSearch;
  onSearch: (changes: HarvestSearch) => void;
}

function useTotals(filter: HarvestFilter) {
  const query = harvestTotalsQuery(useGarden().garden.id, filter);
  return useQuery({ ...query, placeholderData: keepPreviousData });
}

export function Totals({ filter, search, onSearch }: Props) {
  const { garden } = useGarden();
  const plants = usePlants(garden.id);
  const [preferred, setPreferred] = useState<Measure>('grams');
  const { data: totals, error, refetch } = useTotals(filter);
  // The chart of years ignores the chosen year, since one bar alone would compare nothing.
  const everyYear = useTotals({ ...filter, from: undefined, to: undefined }).data?.byYear ?? [];

  if (error) return <ErrorNotice error={error} onRetry={refetch} />;
  if (!totals) return <Loading label="Adding up" />;
  const { all, byCrop, byBed, byMonth, byYear } = totals;
  if (all.harvests === 0) {
    return (
      <EmptyState icon={SearchX} title="No harvest matches" text="Try another year, crop or bed.">
        <Button onClick={() => onSearch({ year: undefined, plant: undefined, object: undefined })}>
          Show all harvests
        </Button>
      </EmptyState>
    );
  }

  // The gardener can choose the measure only if some harvests were weighed and some counted.
  const hasBothMeasures = all.grams > 0 && all.count > 0;
  const onlyMeasure = all.grams > 0 ? 'grams' : 'count';
  const measure = hasBothMeasures ? preferred : onlyMeasure;
  const format = (value: number) =>
    measure === 'grams' ? formatWeight(value, garden.units) : value.toLocaleString();
  const crops = barsLargestFirst(byCrop, measure).map((crop) => ({
    ...crop,
    color: plants.get(Number(crop.id))?.color,
  }));

  return (
    <>
      <div className="row wrap">
        <p className="harvest-sum" role="status">
          <strong>{formatYield(all, garden.units)}</strong>{' '}
          <span className="muted">
            from {counted(all.harvests, 'harvest')} of {counted(byCrop.length, 'crop')}
          </span>
        </p>
        {hasBothMeasures && (
          <Chips label="Chart" options={MEASURES} value={measure} onValue={setPreferred} />
        )}
      </div>
      <div className="charts">
        <BarChart
          title="By crop"
          data={crops}
          format={format}
          chosen={search.plant}
          onChoose={(plant) => onSearch({ plant })}
        />
        <ColumnChart
          title={byYear.length > 1 ? 'By month, all years together' : 'By month'}
          data={barsByMonth(byMonth, measure)}
          format={format}
        />
        <BarChart
          title="By bed"
          data={barsLargestFirst(byBed, measure)}
          format={format}
          chosen={search.object}
          onChoose={(object) => onSearch({ object })}
        />
        <BarChart
          title="By year"
          data={barsByYear(everyYear, measure).reverse()}
          format={format}
          chosen={search.year}
          onChoose={(year) => onSearch({ year })}
        />
      </div>
      <HarvestList filter={filter} />
    </>
  );
}
