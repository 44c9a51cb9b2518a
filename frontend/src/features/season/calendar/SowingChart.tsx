// The sowing chart: a row for each plant, with its times to sow, plant out and harvest. It starts
// with the gardener's own plants, and can be searched.
import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import type { Climate } from '../../../api/climate';
import { NAME_CHARS } from '../../../api/limits';
import { parseId } from '../../../model/addresses/search';
import { useGarden } from '../../../model/garden/useGarden';
import { plantSearchQuery } from '../../../model/plants/plantSearch';
import { isMine } from '../../../model/season/stockedPlant';
import { useWindows } from '../../../model/season/useWindows';
import { yearOf } from '../../../model/time/dates';
import { Checkbox } from '../../../ui/Field';
import { useDebounced } from '../../../ui/hooks';
import { Loading } from '../../../ui/Loading';
import { ErrorNotice } from '../../../ui/Notice';
import { counted } from '../../../ui/words';
import { ClimateSource } from '../../gardenSettings/ClimateSource';
import { SettingsOffer } from '../../gardenSettings/SettingsOffer';
import { CropRows } from './CropRows';
import { coveredBeds } from './coveredBeds';
import { cropGroups } from './cropGroups';
import { chartStart } from './temperatures';
import { YearChart } from './YearChart';

interface Props {
  climate: Climate;
  /** The covered bed to answer for. One that is gone or uncovered counts as outdoors. */
  objectId: number | undefined;
  onObjectId: (objectId: number | undefined) => void;
}

export function SowingChart({ climate, objectId, onObjectId }: Props) {
  const { garden, plan, today } = useGarden();
  const beds = useMemo(() => coveredBeds(plan), [plan]);
  const bed = beds.find(({ id }) => id === objectId);
  const [search, setSearch] = useState('');
  const [showsAll, setShowsAll] = useState(false);
  const query = useDebounced(search.trim(), 150);
  const { rows, error, retry } = useWindows([yearOf(today)], bed?.id);
  const found = useQuery({
    ...plantSearchQuery(query, garden.id),
    // The last search's matches stay up while this one loads. An empty search gave every plant, and
    // those are not kept as matches.
    placeholderData: (last) => (last?.length === rows?.length ? undefined : last),
  });

  const mine = rows?.filter(({ plant }) => isMine(plant)) ?? [];
  const byId = new Map(rows?.map((row) => [row.plant.id, row]));
  const matches = query ? found.data?.flatMap(({ id }) => byId.get(id) ?? []) : undefined;
  const onlyMine = !matches && !showsAll && mine.length > 0;
  const chosen = matches ?? (onlyMine ? mine : (rows ?? []));
  const shown = cropGroups(rows ?? [], chosen, matches !== undefined);
  const start = chartStart(climate.months);

  return (
    <>
      <div className="row wrap year-filter">
        <input
          className="input"
          type="search"
          aria-label="Search all plants"
          placeholder="Search all plants"
          maxLength={NAME_CHARS}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        {beds.length > 0 && (
          <select
            className="input"
            aria-label="Where it grows"
            value={bed?.id ?? ''}
            onChange={({ target }) => onObjectId(parseId(target.value))}
          >
            <option value="">Outdoors</option>
            {beds.map(({ id, name, covers }) => (
              <option key={id} value={id}>
                {name} · {covers}
              </option>
            ))}
          </select>
        )}
        {mine.length > 0 && (
          <Checkbox label="Show all plants" value={showsAll} onValue={setShowsAll} />
        )}
        <p className="muted small" role="status">
          {rows && counted(shown.length, 'plant')}
          {onlyMine && ' from this garden and your seed box'}
          {shown.length > 0 && '. Press a row’s bars for its dates, and why.'}
        </p>
      </div>
      <ErrorNotice error={error} onRetry={retry} />
      <ErrorNotice error={query && found.error} onRetry={found.refetch} />
      {!rows && !error && <Loading label="Working out the sowing times" />}
      {rows && shown.length === 0 && (
        <p className="muted">No plant by that name. Try a more general one, such as “bean”.</p>
      )}
      {shown.length > 0 && (
        <YearChart
          climate={climate}
          rows={shown.flatMap(({ crop, types }) => [crop, ...types])}
          isUnderCover={bed !== undefined}
        >
          {shown.map((group) => (
            <CropRows key={group.crop.plant.id} {...group} start={start} objectId={bed?.id} />
          ))}
        </YearChart>
      )}
      <ClimateSource source={climate.source} />
      {garden.latitude !== null && (
        <div className="row">
          <SettingsOffer label="Correct the climate" quiet />
        </div>
      )}
    </>
  );
}
