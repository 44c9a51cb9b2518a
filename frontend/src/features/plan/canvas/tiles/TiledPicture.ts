import { type Box, growBox, intersection, overlaps, union } from '../../../../model/plan/geometry';
import type { Brush } from '../../../../ui/drawing/brush';
import { changedBoxes, type Figure } from '../paint/figures';
import { BLEED_PX, paintFigures, prepareFigures } from '../paint/paintFigures';
import type { Palette } from '../paint/palette';
import { visibleBox } from '../paint/visibleBox';
import { drawParts, drawTile, type Part } from './draw';
import { IdleWork } from './IdleWork';
import { Level } from './Level';

const TILE_PX = 128;
/** The longer side of the overview, which stands in wherever no closer level has been painted. */
const OVERVIEW_PX = 768;
/** While a zoom goes on, a level is stretched or shrunk this far before another is begun. */
const MOST_STRETCH = 2;
const ZOOM_ENDS_MS = 150;
const KEPT_LEVELS = 3;
const PAN_WORK_MS = 3;

const stretchOf = ({ scale: own }: Level, scale: number) => Math.max(own / scale, scale / own);
const newLevel = (scale: number) => new Level(scale, Math.round(TILE_PX * devicePixelRatio));

/**
 * A busy plan, kept in tiles as a map is, so that a frame costs the same however many plants it
 * shows. Tiles are painted between frames, and until then another zoom's stand in. An edit drops
 * the tiles under it at every zoom, so what is out of date is never shown.
 */
export class TiledPicture {
  private figures: Figure[] = [];
  private palette?: Palette;
  private extent: Box = { x: 0, y: 0, width: 0, height: 0 };
  /** The latest first. */
  private levels: Level[] = [];
  private overview?: Level;
  private scale = 0;
  /** Runs while a zoom is under way. */
  private zoomTimer?: ReturnType<typeof setTimeout>;
  private readonly chores = new IdleWork();

  /** `redraw` asks for a frame, once there is something sharper to show. */
  constructor(private readonly redraw: () => void) {}

  draw(brush: Brush, figures: Figure[], palette: Palette) {
    this.update(figures, palette);
    const frame = brush.getTransform();
    const level = this.levelFor(frame.a);
    const paint = (brush: Brush) => paintFigures(brush, figures, palette);
    const screen = visibleBox(brush);
    const shown = this.paintedPart(level, screen);
    // A much finer level would take many tiles to cover little.
    const standIns = [
      ...this.levels.slice(1).filter(({ scale }) => scale < 3 * frame.a),
      ...(this.overview ? [this.overview] : []),
    ].sort((a, b) => stretchOf(a, frame.a) - stretchOf(b, frame.a));

    brush.resetTransform();
    // With no GPU, smoothing takes a quarter of a zoom's frame, which is gone before it is looked at.
    brush.imageSmoothingEnabled = !this.zoomTimer;
    const gaps: Part[] = [];
    for (const cell of level.cellsIn(shown)) {
      if (!level.imageAt(cell)) {
        const area = intersection(level.boxOf(cell), intersection(shown, this.extent));
        if (area.width <= 0 || area.height <= 0) continue;
        const standIn = standIns.find((other) => other.covers(area));
        if (standIn) gaps.push({ level: standIn, area });
        else level.paint(cell, paint);
      }
      drawTile(brush, frame, level, cell);
    }
    drawParts(brush, frame, gaps);
    // A zoom's tiles are soon left behind, but a pan's must keep up even on a slow device.
    this.chores.start(this.paintAhead(level, screen, paint), this.zoomTimer ? 0 : PAN_WORK_MS);
  }

  release() {
    this.chores.stop();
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
    if (this.overview && stretchOf(this.overview, scale) <= MOST_STRETCH) return;
    this.overview?.drop();
    this.overview = newLevel(scale);
  }

  private levelFor(scale: number): Level {
    if (scale !== this.scale) {
      this.scale = scale;
      clearTimeout(this.zoomTimer);
      this.zoomTimer = setTimeout(() => {
        this.zoomTimer = undefined;
        this.redraw();
      }, ZOOM_ENDS_MS);
    }
    const [latest] = this.levels;
    if (latest && stretchOf(latest, scale) <= (this.zoomTimer ? MOST_STRETCH : 1)) return latest;
    const level = newLevel(scale);
    this.levels = [level, ...this.levels.filter(({ isBlank }) => !isBlank)];
    for (const old of this.levels.splice(KEPT_LEVELS)) old.drop();
    return level;
  }

  /** The part of an area that may have paint on it. */
  private paintedPart({ scale }: Level, area: Box): Box {
    return intersection(area, growBox(this.extent, (BLEED_PX * devicePixelRatio) / scale));
  }

  /** The tiles on screen, then those that a pan would bring in, then the overview. */
  private *paintAhead(level: Level, screen: Box, paint: (brush: Brush) => void) {
    const kept = growBox(screen, 2 * level.sideCm);
    level.drop((box) => !overlaps(kept, box));

    const sharpened = yield* this.paintMissing(level, screen, paint);
    // A zoom brings its own frames.
    if (this.zoomTimer) return;
    if (sharpened) this.redraw();
    yield* this.paintMissing(level, growBox(screen, level.sideCm), paint);
    if (this.overview) yield* this.paintMissing(this.overview, this.extent, paint);
  }

  /** In short steps. It ends with whether any tile was missing. */
  private *paintMissing(level: Level, area: Box, paint: (brush: Brush) => void) {
    const missing = level.missingIn(this.paintedPart(level, area));
    for (const cell of missing) {
      yield* prepareFigures(this.figures, level.boxOf(cell), level.scale / devicePixelRatio);
      yield level.paint(cell, paint);
    }
    return missing.length > 0;
  }
}
