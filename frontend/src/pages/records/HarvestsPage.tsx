// A garden's harvests: the form that logs one, the filters, and the totals.
import '../../features/records/harvests/harvests.css';
import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Scale } from 'lucide-react';
import { harvestTotalsQuery } from '../../api/harvests';
import { ImportHarvests } from '../../features/files/importing/ImportDialog';
import { TableButtons } from '../../features/files/importing/TableButtons';
import { BedOptions } from '../../features/records/fields/beds';
import { HarvestForm } from '../../features/records/harvests/HarvestForm';
import { Totals } from '../../features/records/harvests/Totals';
import { type HarvestSearch, parseId } from '../../model/addresses/search';
import { useGarden } from '../../model/garden/useGarden';
import { EmptyState } from '../../ui/EmptyState';
import { useTitle } from '../../ui/hooks';
import { Loading } from '../../ui/Loading';
import { Choice } from '../../ui/listControls';
import { ErrorNotice } from '../../ui/Notice';

export function HarvestsPage() {
  const { garden, plan, canEdit } = useGarden();
  useTitle(`Harvests · ${garden.name}`);
  const navigate = useNavigate();
  const search = useSearch({ from: '/signedIn/gardens/$id/harvests' });
  const { data: totals, error, isPending, refetch } = useQuery(harvestTotalsQuery(garden.id, {}));
  const filter = {
    from: search.year && `${search.year}-01-01`,
    to: search.year && `${search.year}-12-31`,
    plantId: parseId(search.plant),
    objectId: plan.objects.find(({ id }) => id === parseId(search.object))?.id,
  };

  const onSearch = (changes: HarvestSearch) =>
    navigate({ to: '.', search: { ...search, ...changes }, replace: true, resetScroll: false });
  const choice = (key: keyof HarvestSearch) => ({
    value: search[key] ?? '',
    onValue: (value: string) => onSearch({ [key]: value || undefined }),
  });

  return (
    <main className="page records stack">
      <div className="row wrap">
        <h2 className="records-title">Harvests</h2>
        <TableButtons
          kind="harvests"
          garden={garden}
          importer={canEdit ? ImportHarvests : undefined}
          empty={!totals?.all.harvests}
        />
      </div>
      {canEdit && (
        <div className="card harvest-entry not-printed">
          <HarvestForm objectId={filter.objectId} />
        </div>
      )}
      {isPending && <Loading label="Loading harvests" />}
      <ErrorNotice error={error} onRetry={refetch} />
      {totals?.all.harvests === 0 && (
        <EmptyState
          icon={Scale}
          title="Nothing picked yet"
          text={
            canEdit
              ? 'Log what you pick, or import past years from a spreadsheet, and see which crops and beds earn their keep.'
              : 'What this garden’s editors log will be added up here.'
          }
        />
      )}
      {totals && totals.all.harvests > 0 && (
        <>
          <fieldset className="record-filters" aria-label="Show only">
            <Choice label="In the year" {...choice('year')}>
              <option value="">All years</option>
              {totals.byYear.toReversed().map(({ label }) => (
                <option key={label}>{label}</option>
              ))}
            </Choice>
            <Choice label="Of the crop" {...choice('plant')}>
              <option value="">All crops</option>
              {totals.byCrop
                .toSorted((a, b) => a.label.localeCompare(b.label))
                .map(({ id, label }) => (
                  <option key={id} value={id ?? ''}>
                    {label}
                  </option>
                ))}
            </Choice>
            <Choice label="From the bed" {...choice('object')}>
              <BedOptions none="All beds" cropping />
            </Choice>
          </fieldset>
          <Totals filter={filter} search={search} onSearch={onSearch} />
        </>
      )}
    </main>
  );
}
