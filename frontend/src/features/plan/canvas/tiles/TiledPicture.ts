// Keeps a busy plan in tiles, as a map does, so that a frame costs the same however many plants it
// shows.
import { type Box, growBox, intersection, overlaps, union } from '../../../../model/plan/geometry';
import type { Brush } from '../../../../ui/drawing/brush';
import { changedBoxes, type Figure } from '../paint/figures';
import { BLEED_PX, paintFigures, prepareFigures } from '../paint/paintFigures';
import type { Palette } from '../paint/palette';
import { visibleBox } from '../paint/visibleBox';
import { drawAreas, drawTile, type TiledArea } from './drawTiles';
import { IdleWork } from './IdleWork';
import { ZoomLevel } from './ZoomLevel';

const TILE_PX = 128;
/** The longer side of the overview, which stands in wherever no closer level has been painted. */
const OVERVIEW_PX = 768;
/** While a zoom goes on, a level is stretched or shrunk this far before another is begun. */
const MOST_STRETCH = 2;
const ZOOM_ENDS_MS = 150;
const KEPT_LEVELS = 3;
const PAN_WORK_MS = 3;

/** How far a level's tiles are stretched or shrunk at this scale. It is 1 at their own. */
const stretchFactor = ({ scale: own }: ZoomLevel, scale: number) =>
  Math.max(own / scale, scale / own);
const newLevel = (scale: number) => new ZoomLevel(scale, Math.round(TILE_PX * devicePixelRatio));

/**
 * Tiles are painted between frames, and until one is ready, those of another zoom stand in for it.
 * An edit drops the tiles under it at every zoom, so what is out of date is never shown.
 */
export class TiledPicture {
  private figures: Figure[] = [];
  private palette?: Palette;
  private extent: Box = { x: 0, y: 0, width: 0, height: 0 };
  /** The latest first. */
  private levels: ZoomLevel[] = [];
  private overview?: ZoomLevel;
  private scale = 0;
  /** Runs while a zoom is under way. */
  private zoomTimer?: ReturnType<typeof setTimeout>;
  private readonly idleWork = new IdleWork();

  /** `redraw` asks for a frame, once there is something sharper to show. */
  constructor(private readonly redraw: () => void) {}

  draw(brush: Brush, figures: Figure[], palette: Palette) {
    this.update(figures, palette);
    const frame = brush.getTransform();
    const level = this.levelFor(frame.a);
    const paint = (brush: Brush) => paintFigures(brush, figures, palette);
    const screen = visibleBox(brush);
    const shown = this.paintedPart(level, screen);
    const standIns = this.standInsFor(frame.a);

    brush.resetTransform();
    // With no GPU, smoothing takes a quarter of each frame of a zoom, and nobody can see it then.
    brush.imageSmoothingEnabled = !this.zoomTimer;
    const gaps: TiledArea[] = [];
    for (const cell of level.cellsIn(shown)) {
      if (!level.imageAt(cell)) {
        const area = intersection(level.cellBox(cell), intersection(shown, this.extent));
        if (area.width <= 0 || area.height <= 0) continue;
        const standIn = standIns.find((other) => other.covers(area));
        if (standIn) gaps.push({ level: standIn, area });
        else level.paint(cell, paint);
      }
      drawTile(brush, frame, level, cell);
    }
    drawAreas(brush, frame, gaps);
    // A zoom's tiles are soon left behind, but a pan's must keep up even on a slow device.
    this.idleWork.start(this.paintAhead(level, screen, paint), this.zoomTimer ? 0 : PAN_WORK_MS);
  }

  release() {
    this.idleWork.stop();
    clearTimeout(this.zoomTimer);
    this.zoomTimer = undefined;
    for (const level of [...this.levels, this.overview]) level?.drop();
  }

  private update(figures: Figure[], palette: Palette) {
    if (palette !== this.palette) this.release();
    this.palette = palette;
    if (figures === this.figures) return;
    const changed = changedBoxes(this.figures, figures);
    for (const level of [...this.levels, this.overview]) {
      level?.dropNear(changed, BLEED_PX * devicePixelRatio);
    }
    this.figures = figures;
    this.extent = union(figures.map(({ box }) => box));

    const scale =
      (OVERVIEW_PX * devicePixelRatio) / Math.max(this.extent.width, this.extent.height);
    if (this.overview && stretchFactor(this.overview, scale) <= MOST_STRETCH) return;
    this.overview?.drop();
    this.overview = newLevel(scale);
  }

  /** The levels that can fill in for a tile that isn't painted yet, the least stretched first. */
  private standInsFor(scale: number): ZoomLevel[] {
    // A much finer level would take many tiles to cover little.
    const standIns = this.levels.slice(1).filter((level) => level.scale < 3 * scale);
    if (this.overview) standIns.push(this.overview);
    return standIns.sort((a, b) => stretchFactor(a, scale) - stretchFactor(b, scale));
  }

  private levelFor(scale: number): ZoomLevel {
    if (scale !== this.scale) {
      this.scale = scale;
      clearTimeout(this.zoomTimer);
      this.zoomTimer = setTimeout(() => {
        this.zoomTimer = undefined;
        this.redraw();
      }, ZOOM_ENDS_MS);
    }
    const [latest] = this.levels;
    if (latest && stretchFactor(latest, scale) <= (this.zoomTimer ? MOST_STRETCH : 1))
      return latest;
    const level = newLevel(scale);
    this.levels = [level, ...this.levels.filter(({ isBlank }) => !isBlank)];
    for (const old of this.levels.splice(KEPT_LEVELS)) old.drop();
    return level;
  }

  /** The part of an area that may have paint on it. */
  private paintedPart({ scale }: ZoomLevel, area: Box): Box {
    return intersection(area, growBox(this.extent, (BLEED_PX * devicePixelRatio) / scale));
  }

  /** The tiles on screen, then those that a pan would bring in, then the overview. */
  private *paintAhead(level: ZoomLevel, screen: Box, paint: (brush: Brush) => void) {
    const kept = growBox(screen, 2 * level.sideCm);
    level.drop((box) => !overlaps(kept, box));

    const sharpened = yield* this.paintMissing(level, screen, paint);
    // While a zoom goes on, the next frame comes anyway.
    if (this.zoomTimer) return;
    if (sharpened) this.redraw();
    yield* this.paintMissing(level, growBox(screen, level.sideCm), paint);
    if (this.overview) yield* this.paintMissing(this.overview, this.extent, paint);
  }

  /** Paints an area's missing tiles in short steps, and returns whether there were any. */
  private *paintMissing(level: ZoomLevel, area: Box, paint: (brush: Brush) => void) {
    const missing = level.missingIn(this.paintedPart(level, area));
    for (const cell of missing) {
      yield* prepareFigures(this.figures, level.cellBox(cell), level.scale / devicePixelRatio);
      level.paint(cell, paint);
      yield;
    }
    return missing.length > 0;
  }
}
