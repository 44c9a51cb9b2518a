// A plant's small picture, or an empty space of the same size while the plant is loading.
import type { Plant } from '../../api/types';
import { PlantGlyph } from './PlantGlyph';

export const Glyph = ({ plant }: { plant: Plant | undefined }) =>
  plant ? <PlantGlyph plant={plant} /> : <span className="plant-glyph" />;
