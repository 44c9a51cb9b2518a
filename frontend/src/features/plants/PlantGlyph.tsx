// A small picture of a plant, as the plan draws it.
import './plantGlyph.css';
import { glyphImage } from './glyphImages';
import type { PlantLook } from './glyphs';

/** This is an image, because a canvas for each plant would be a layer and slow the page down. */
export function PlantGlyph({ plant }: { plant: PlantLook }) {
  return <img className="plant-glyph" src={glyphImage(plant)} alt="" draggable={false} />;
}
