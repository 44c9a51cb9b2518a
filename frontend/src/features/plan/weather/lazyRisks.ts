// The plan's parts about the weather. Only a garden whose forecast is on loads them.
import { lazyExtra } from '../../../ui/lazyParts';

export const RiskMarks = lazyExtra(async () => (await import('./risks')).RiskMarks);
export const RiskNotice = lazyExtra(async () => (await import('./risks')).RiskNotice);
export const PlantingRisks = lazyExtra(async () => (await import('./risks')).PlantingRisks);
